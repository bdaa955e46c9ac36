//! A heist that records itself. Whatever `step` returns is already in the file.

use super::file::{Contents, SaveFile, SavePlace};
use super::format::{FORMAT, record};
use super::marks::{self, Message};
use super::metadata::{self, HeistHeader, Label};
use super::packing::PackedSave;
use super::recorder::Recorder;
use super::scoring::Scorekeeper;
use super::{Replay, SaveError, SaveFault, SaveResult};
use crate::app::platform::{Worker, panicking};
use crate::app::store::map_file::shown;
use crate::engine::campaign::{Campaign, Contract};
use crate::engine::sim::{Command, Heist, Refusal};
use crate::engine::world::{Event, Outcome};
use std::path::Path;
use std::time::Duration;

/// A heist is packed when it ends. A very long one is packed each time it has grown by this much.
const PACK_EVERY_BYTES: usize = 1 << 20;
/// One that is left unfinished is packed if there is this much to gain.
const PACK_ON_LEAVING_BYTES: usize = 64 << 10;

pub struct Game {
    heist: Heist,
    pub(super) contract: Contract,
    pub(super) keeper: Option<Scorekeeper>,
    campaign: Option<Campaign>,
    label: Label,
    messages: Vec<Message>,
    recorder: Recorder,
    file: Option<SaveFile>,
    packing: Worker<SaveResult<PackedSave>>,
    /// The size of the journal when it was last packed or read.
    settled: usize,
    /// False for a game that keeps no past at all.
    recorded: bool,
    /// Something could not be recorded, so nothing after it can be.
    halted: bool,
    trouble: Option<String>,
    damage: Option<String>,
}

impl Game {
    /// Fails only if the place is a file that exists. Any other difficulty is [`Game::trouble`].
    pub fn create(
        heist: Heist,
        contract: Contract,
        campaign: Option<Campaign>,
        place: &SavePlace,
    ) -> Result<Game, SaveError> {
        let title = match (&campaign, &contract.series) {
            (Some(_), _) => "campaign",
            (_, Some(run)) => &run.series.name,
            _ => &heist.setup().level.name,
        };
        let file = SaveFile::for_new_game(place, title)?;
        Ok(Game::new(heist, contract, Label::new(true), Recorder::default()).begin(file, campaign))
    }

    /// A game that is kept only in memory, and is not scored.
    pub fn unsaved(heist: Heist) -> Game {
        Game::new(heist, Contract::default(), Label::new(false), Recorder::default())
            .begin(None, None)
    }

    /// A game with no save, replay or messages, which would cost time and memory.
    pub fn unrecorded(heist: Heist) -> Game {
        let mut game = Game::new(heist, Contract::default(), Label::default(), Recorder::default());
        game.recorded = false;
        game
    }

    fn begin(mut self, file: Option<SaveFile>, campaign: Option<Campaign>) -> Game {
        let label = self.label;
        self.file = file;
        self.record(|recorder, _| recorder.label(label));
        if let Some(campaign) = campaign {
            self.set_campaign(campaign);
        }
        self.next_heist(self.heist.clone(), self.contract.clone());
        self
    }

    fn new(heist: Heist, contract: Contract, label: Label, recorder: Recorder) -> Game {
        Game {
            heist,
            contract,
            keeper: None,
            campaign: None,
            label,
            messages: Vec::new(),
            settled: recorder.journal.bytes().len(),
            recorder,
            file: None,
            packing: Worker::NONE,
            recorded: true,
            halted: false,
            trouble: None,
            damage: None,
        }
    }

    /// Goes on from the last good step of a save, as its only writer.
    pub fn resume(path: &Path) -> Result<Game, SaveError> {
        let named = |fault: SaveFault| fault.of(path);
        let (mut file, bytes) = SaveFile::open(path).map_err(named)?;
        let outdated = record::format_of(&bytes).map_err(named)? < FORMAT;
        let mut replay = Replay::from_bytes(path, bytes)?;
        let (last, damage) = (replay.last_step(), replay.damage().map(String::from));
        let heist = replay.seek(last)?.heist;
        let messages = replay.messages(last)?;
        let campaign = metadata::read_campaign(&replay.journal).map_err(named)?;
        let state = replay.state(last).map_err(named)?.to_vec();
        let recorder = Recorder::continuing(replay.journal, state).map_err(named)?;
        if damage.is_some() {
            file.contents = Contents::Damaged;
        } else if outdated {
            file.contents = Contents::Outdated;
        }
        let mut game = Game::new(heist, replay.header.contract, replay.label, recorder);
        (game.file, game.campaign, game.messages) = (Some(file), campaign, messages);
        game.write();
        let kept = game.file.as_ref().and_then(|file| file.kept_original.as_deref());
        game.damage = damage.map(|loss| match kept {
            Some(kept) => format!("{loss} The original is kept as {}.", shown(kept)),
            None => format!("{loss} The file is left as it was."),
        });
        Ok(game)
    }

    /// A new, unscored game that goes on from a step of a replay, and has its past.
    pub fn take_over(
        replay: &mut Replay,
        step: usize,
        place: &SavePlace,
    ) -> Result<Game, SaveError> {
        let frame = replay.seek(step)?;
        let label = Label::new(false);
        let mut branch = replay.clone();
        branch.header.contract = branch.header.contract.taken_over();
        let recorder = branch.branch(frame.step, label).map_err(|fault| fault.of(&replay.name))?;
        let title =
            format!("{} from turn {}", frame.heist.setup().level.name, frame.heist.world().turn);
        let file = SaveFile::for_new_game(place, &title)?;
        let mut game = Game::new(frame.heist, branch.header.contract, label, recorder);
        (game.file, game.messages) = (file, replay.messages(frame.step)?);
        game.write();
        Ok(game)
    }

    /// A refused command changes nothing and is not recorded.
    pub fn step(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let events = self.heist.step(command)?;
        if !self.recorded {
            return Ok(events);
        }
        self.messages.extend(marks::messages(&events, self.heist.world().turn));
        self.record(|recorder, heist| recorder.step(Some(command), &events, heist));
        self.write();
        self.settle_if_over();
        self.poll_packing();
        let grown = self.recorder.journal.bytes().len().saturating_sub(self.settled);
        // The whole file is written again, so the wait between times grows with it.
        let long = grown > PACK_EVERY_BYTES + self.settled / 8;
        if long || self.heist.world().outcome != Outcome::Playing {
            self.start_packing();
        }
        Ok(events)
    }

    /// Starts another heist in the same save.
    pub fn next_heist(&mut self, heist: Heist, contract: Contract) {
        self.finish_scoring();
        let header = HeistHeader { setup: heist.setup().clone(), contract };
        let events = heist.opening_events();
        self.messages = marks::messages(&events, heist.world().turn).collect();
        self.record(|recorder, _| recorder.heist(&header, &events, &heist));
        (self.heist, self.contract) = (heist, header.contract);
        self.write();
    }

    pub fn set_campaign(&mut self, campaign: Campaign) {
        self.record(|recorder, _| recorder.campaign(&campaign));
        self.campaign = Some(campaign);
        self.write();
        self.enter_score();
    }

    /// Notes that there is nothing left to continue, unless the score has yet to be written.
    pub fn close(&mut self) {
        if self.owes_score() {
            self.enter_score();
        }
        self.relabel(Label { closed: !self.owes_score(), ..self.label });
    }

    /// Notes whether the player is still at the first briefing.
    pub fn set_at_briefing(&mut self, briefing: bool) {
        self.relabel(Label { briefing, ..self.label });
    }

    pub fn is_at_briefing(&self) -> bool {
        self.label.briefing && self.recorder.journal.index().reach() == (1, 0)
    }

    /// Takes the game out of the score table, for good.
    pub fn unscore(&mut self) {
        self.relabel(Label { scored: false, ..self.label });
    }

    fn relabel(&mut self, label: Label) {
        if std::mem::replace(&mut self.label, label) != label {
            self.record(|recorder, _| recorder.label(label));
            self.write();
        }
    }

    fn record(&mut self, add: impl FnOnce(&mut Recorder, &Heist) -> SaveResult) {
        if !self.halted
            && let Err(fault) = add(&mut self.recorder, &self.heist)
        {
            self.halted = true;
            self.write_journal();
            self.trouble = Some(format!("Not saved from here on: {fault}."));
        }
    }

    fn write(&mut self) {
        if !self.halted {
            self.write_journal();
        }
    }

    /// A file without a heist could never be opened.
    fn is_begun(&self) -> bool {
        !self.recorder.journal.index().heists.is_empty()
    }

    fn write_journal(&mut self) {
        if self.is_begun()
            && let Some(file) = &mut self.file
        {
            let fault = file.write(self.recorder.journal.bytes()).err();
            self.trouble = fault.map(|fault| format!("Not saved: {fault}: {}", shown(&file.path)));
        }
    }

    pub(super) fn start_packing(&mut self) {
        if self.is_begun() && !self.packing.is_pending() {
            let (journal, path) = (self.recorder.journal.clone(), self.path().map(Path::to_owned));
            self.settled = journal.bytes().len();
            self.recorder.end_chapter();
            self.packing = Worker::start(move || PackedSave::of(&journal, path));
        }
    }

    /// How soon to call [`Game::poll_packing`], as every step does too.
    pub fn packing_timer(&self) -> Option<Duration> {
        self.packing.timer()
    }

    pub fn poll_packing(&mut self) {
        if self.packing.is_ready() {
            self.finish_packing();
        }
    }

    /// Waits for any packing. If the file cannot be replaced it stays as it is, larger but whole.
    pub fn finish_packing(&mut self) {
        let Some(Ok(packed)) = self.packing.wait() else { return };
        let Ok(journal) = packed.install(&self.recorder.journal, self.file.as_mut()) else {
            return;
        };
        self.settled = journal.bytes().len();
        self.recorder.journal = journal;
        if !self.halted {
            self.trouble = None;
        }
    }

    pub fn heist(&self) -> &Heist {
        &self.heist
    }

    pub fn contract(&self) -> &Contract {
        &self.contract
    }

    pub fn campaign(&self) -> Option<&Campaign> {
        self.campaign.as_ref()
    }

    /// What the thief has read in this heist, oldest first.
    pub fn messages(&self) -> &[Message] {
        &self.messages
    }

    pub fn id(&self) -> u64 {
        self.label.id
    }

    pub fn scored(&self) -> bool {
        self.label.scored
    }

    pub fn path(&self) -> Option<&Path> {
        Some(&self.file.as_ref()?.path)
    }

    /// Why the file is behind the game. Each step tries again, and one that succeeds saves all.
    pub fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }

    /// What was lost, if the save was damaged when it was resumed.
    pub fn damage(&self) -> Option<&str> {
        self.damage.as_deref()
    }

    /// What its file holds, or would.
    pub fn bytes(&self) -> &[u8] {
        self.recorder.journal.bytes()
    }

    /// The game so far, open on the present heist.
    pub fn replay(&self) -> Replay {
        let header =
            HeistHeader { setup: self.heist.setup().clone(), contract: self.contract.clone() };
        let name = self.path().unwrap_or(Path::new("this game"));
        Replay::of(name, self.recorder.journal.clone(), self.label, header)
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        if self.trouble.is_some() {
            self.write_journal();
        }
        if self.file.is_none() || panicking() {
            return;
        }
        self.finish_scoring();
        let played = self.recorder.journal.bytes().len() > self.settled;
        self.finish_packing();
        if played && self.recorder.journal.loose_bytes() > PACK_ON_LEAVING_BYTES {
            self.start_packing();
            self.finish_packing();
        }
    }
}
