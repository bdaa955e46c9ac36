//! The weights of the network that ranks hiding places. `ai::learning` runs and trains it.

use serde::{Deserialize, Serialize};

/// Seven inputs, four hidden units and one output. A weight of 1 is stored as [`Network::ONE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Network {
    pub hidden: [[i16; 7]; 4],
    pub output: [i16; 4],
    /// How many hiding places it has been trained on.
    pub lessons: u16,
}

impl Network {
    pub const ONE: i32 = 1024;
}

impl Default for Network {
    /// The hidden units differ, so that they can learn different things. With no output weights, all places rank alike.
    fn default() -> Network {
        let hidden = [
            [700, -200, -150, 60, -40, 30, 200],
            [-180, 700, -200, -50, 60, 40, 200],
            [-160, -190, 700, 40, 30, -60, 200],
            [30, -40, 20, 400, -350, 380, 250],
        ];
        Network { hidden, output: [0; 4], lessons: 0 }
    }
}
