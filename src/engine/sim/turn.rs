//! The order of a turn. Each system is handed only what it reads and what it changes.

use super::systems::{clues, jobs};
use super::systems::{
    guard_acts::GuardActs, guard_senses::GuardSenses, hindrances, looking, night,
    thief_acts::ThiefActs, thief_senses::Sight, *,
};
use super::{Act, Site};
use crate::engine::senses::Scene;
use crate::engine::senses::sound::Sound;
use crate::engine::world::{Alert, Guard, World};

pub struct Turn<'a> {
    pub site: &'a Site,
    pub world: &'a mut World,
    pub scene: &'a mut Scene,
    pub sight: &'a mut Sight,
    pub log: &'a mut Log,
}

impl Turn<'_> {
    /// The thief acts and the world answers.
    pub fn play(&mut self, act: Act) {
        let first_event = self.log.events.len();
        let alerts: Vec<Alert> = self.world.guards.iter().map(Guard::alert).collect();
        let free_stride = act.is_free_stride(&self.world.thief);
        let mut jobs_done = jobs::which_are_done(self.site, self.world);
        let noise = self.thief_acts(act);
        jobs::report_met(&mut jobs_done, self.site, self.world, self.log);
        breath::update(&mut self.world.thief, free_stride, self.world.turn, self.site.rules());
        passing_time::leave_scent(self.world, self.scene);
        if free_stride {
            self.guards_sense_a_stride(noise, first_event);
        } else {
            self.guards_move(noise);
            self.guards_react(first_event);
        }
        thief_acts::settle_into_hiding(act, self.world);
        thinking::report_alerts(&alerts, self.world, self.log);
        thief_senses::perceive(self.site, self.world, self.scene, self.sight, self.log);
        clues::read(self.site, self.world, self.scene, self.log);
        clues::find_hidden_key(self.site, self.world, self.log);
        jobs::see_signs_mended(self.world, self.scene, &self.sight.field);
        jobs::report_met(&mut jobs_done, self.site, self.world, self.log);
        ending::conclude(self.site, self.world, self.scene, self.log);
    }

    /// Turn 0: guards choose their first moves, but nothing is noticed yet.
    pub fn open(&mut self) {
        self.run_script(0);
        self.guards_think();
        guard_senses::glance(self.site, self.world, self.scene, &self.sight.field);
        thief_senses::perceive(self.site, self.world, self.scene, self.sight, self.log);
        if self.log.failure.is_some() {
            ending::conclude(self.site, self.world, self.scene, self.log);
        }
    }

    pub fn thief_acts(&mut self, act: Act) -> Option<Sound> {
        let Turn { site, world, scene, log, .. } = self;
        ThiefActs { site, world, scene, log }.perform(act)
    }

    /// All of a turn that comes before anyone senses anything. The screen's forecasts run this too.
    pub fn guards_move(&mut self, noise: Option<Sound>) {
        let Turn { site, world, scene, log, .. } = self;
        passing_time::begin_turn(noise, site.rules(), world, scene);
        let bumped = guard_moves::walk(site, world, scene, log);
        GuardActs { site, world, scene, log }.act(&bumped);
        night::strike_the_hour(site, world, scene, log);
        lighting::update(site, world, scene);
    }

    pub fn guards_react(&mut self, first_event: usize) {
        let Turn { site, world, scene, sight, log } = self;
        sight.update(&world.thief, scene);
        GuardSenses { site, world, scene, sight: &sight.field, log }.sense();
        evidence::notice(site, world, scene, log);
        combat::loose_arrows(site, world, log);
        hindrances::choke(world, scene, log);
        night::call_the_roll(site, world, scene, log);
        reinforcements::arrive(site, world, scene, log);
        reinforcements::turn_out_patrol(site, world, scene, log);
        self.run_script(first_event);
        self.guards_think();
    }

    /// Between a runner's two steps the world stands still, and guards perceive only him.
    fn guards_sense_a_stride(&mut self, noise: Option<Sound>, first_event: usize) {
        let Turn { site, world, scene, sight, log } = self;
        sight.update(&world.thief, scene);
        GuardSenses { site, world, scene, sight: &sight.field, log }.sense_stride(noise);
        self.run_script(first_event);
    }

    fn guards_think(&mut self) {
        let Turn { site, world, scene, sight, log } = self;
        looking::look_about(site, world, scene);
        thinking::think(site, world, scene, log);
        // Waking or calming down can light or put out a lantern.
        lighting::update(site, world, scene);
        speech::speak(site, world, scene, &sight.field, log);
    }
}
