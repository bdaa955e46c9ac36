use super::{job::Pay, *};
use crate::content::{Difficulty, Knack, Rules, Tool};
use crate::content::{Feat, ThiefKind, Thing};
use crate::engine::mapgen;
use crate::engine::sim::testing::play_ghost;
use crate::engine::sim::{Command, Heist, testing};
use crate::engine::solve::bot::BotStyle;
use crate::engine::world::{Rank, World};
use strum::VariantArray;

const STONE: Ware = Ware::Tool(Tool::Stone);

fn perfect() -> Haul {
    let played_today = Haul::of(&Default::default(), &World::default(), Some(50));
    Haul { escaped: true, turns: 100, loot: 4, loot_total: 4, ..played_today }
}

/// After the first heist, at the fence, with a job that brings no gift.
fn at_the_fence(seed: u64, purse: u32) -> Campaign {
    let mut campaign = Campaign::new(seed, Difficulty::Thief);
    let mut world = World::default();
    world.thief.kit = campaign.kit;
    campaign.settle(perfect(), &world);
    campaign.accept(campaign.offers()[1]);
    Campaign { purse, ..campaign }
}

#[test]
fn each_fault_costs_its_share_of_a_perfect_score() {
    let total = |haul: Haul| haul.score().total();
    assert_eq!(total(perfect()), Score::PERFECT);
    assert_eq!(total(Haul { loot: 1, ..perfect() }), 542);
    assert_eq!(total(Haul { loot: 0, ..perfect() }), 390);
    assert_eq!(
        total(Haul { loot: 0, scoring: 0, ..perfect() }),
        700,
        "as the first release scored it"
    );
    assert_eq!(total(Haul { turns: 200, ..perfect() }), 925);
    assert_eq!(total(Haul { rank: Rank::Thug, ..perfect() }), 700);
    assert_eq!(total(Haul { escaped: false, ..perfect() }), 0);
}

#[test]
fn a_bonus_is_paid_only_when_its_clause_is_kept() {
    let kept = Haul { purses: 1, ..perfect() };
    for (clause, broken) in [
        (Clause::Bloodless, Haul { attacks: 1, ..kept.clone() }),
        (Clause::NoChase, Haul { hunted: true, ..kept.clone() }),
        (Clause::Pickpocket, perfect()),
        (Clause::Unnoticed, Haul { noticed: 1, ..kept.clone() }),
        (Clause::CleanSweep, Haul { loot: 3, ..kept.clone() }),
        (Clause::Swift, Haul { turns: 101, ..kept.clone() }),
        (Clause::BareHands, Haul { tools_used: 1, ..kept.clone() }),
    ] {
        let job = Job { fee: 60, bonus: 40, clause, ..Job::default() };
        assert_eq!(job.pay(&kept), Pay { fee: 60, goods: 58, bonus: 40 }, "{clause:?}");
        assert_eq!(job.pay(&broken).bonus, 0, "{clause:?}");
    }
}

#[test]
fn the_two_jobs_differ_in_place_and_trade_help_against_pay() {
    for (seed, level) in (0..50).chain([u64::MAX]).zip((2..=HEISTS).cycle()) {
        let [easy, hard] = Job::offers(seed, level);
        let place = |job: Job| mapgen::preview(job.seed, level).place;
        assert_ne!(place(easy), place(hard));
        assert!(easy.gift.is_some() && hard.gift.is_none());
        assert!(hard.fee > easy.fee);
        assert_ne!(mapgen::preview(easy.seed, level).kind, mapgen::preview(hard.seed, level).kind);
    }
}

#[test]
fn no_prize_comes_twice_and_no_kind_of_place_twice_running() {
    for seed in 0..20 {
        let mut offered = vec![(1, mapgen::preview(Job::first(seed).seed, 1))];
        for level in 2..=HEISTS {
            for new in Job::offers(seed, level).map(|job| mapgen::preview(job.seed, level)) {
                for (when, old) in &offered {
                    assert_ne!(old.prize_name, new.prize_name);
                    assert!(old.place != new.place || when + 1 < level);
                }
                offered.push((level, new));
            }
        }
    }
}

#[test]
fn the_fence_refuses_what_he_cannot_afford_or_carry() {
    let mut campaign = at_the_fence(1, 30);
    assert_eq!(campaign.buy(Ware::Tool(Tool::Replica)), Err(NoSale::Short(15)));
    assert_eq!(campaign.give_back(STONE), Err(NoSale::NotBought));
    (0..3).for_each(|_| campaign.buy(STONE).unwrap());
    assert_eq!((campaign.buy(STONE), campaign.purse), (Err(NoSale::Full), 15));
    campaign.job.gift = Some(Ware::Plan);
    assert_eq!(campaign.buy(Ware::Plan), Err(NoSale::Owned));
}

#[test]
fn going_back_to_the_jobs_undoes_every_purchase() {
    let before = at_the_fence(2, 2000);
    let mut campaign = before.clone();
    before.stock().into_iter().for_each(|ware| campaign.buy(ware).unwrap());
    assert_eq!((campaign.stock(), campaign.knacks.len()), (before.stock(), 3));
    campaign.reconsider();
    assert_eq!(campaign, Campaign { stage: Stage::Choosing, ..before });
}

#[test]
fn purchases_gifts_and_what_the_guards_learned_reach_the_heist() {
    let mut campaign = at_the_fence(3, 1000);
    (campaign.job.gift, campaign.network.lessons) = (Some(Ware::Tool(Tool::Rattle)), 5);
    for ware in [STONE, Ware::Plan, Ware::Knack(Knack::PaddedCoat)] {
        campaign.buy(ware).unwrap();
    }
    let (heist, _) = Commission::job(campaign).prepare().unwrap();
    let World { thief, network, .. } = heist.world();
    assert_eq!((thief.kit.count(Tool::Stone), thief.kit.count(Tool::Rattle)), (4, 1));
    assert_eq!((thief.health, network.lessons), (Rules::default().health + 1, 5));
    assert!(heist.setup().level.plan);
}

#[test]
fn death_ends_a_campaign_and_a_retry_costs_points() {
    let mut campaign = at_the_fence(4, 100);
    let (first_try, mut world) = (campaign.clone(), World::default());
    world.network.lessons = 2;
    campaign.retry(&world);
    assert_ne!(campaign.occasion(), first_try.occasion());
    assert_eq!((campaign.kit, campaign.level(), campaign.network.lessons), (first_try.kit, 2, 2));
    campaign.settle(Haul::default(), &world);
    assert_eq!((campaign.stage, campaign.is_won()), (Stage::Over, false));
    assert_eq!(campaign.score(), Score::PERFECT - RETRY_PENALTY);
}

#[test]
fn ghost_routes_take_a_campaign_to_its_ending_whatever_knacks_are_bought() {
    let mut campaign = Campaign::new(5, Difficulty::Master);
    campaign.purse = 4000;
    while campaign.stage != Stage::Over {
        let (mut heist, contract) = Commission::job(campaign.clone()).prepare().unwrap();
        play_ghost(&mut heist, &contract.ghost);
        assert_eq!(Some(heist.world().turn), contract.par);
        let haul = Haul::of(&heist.setup().level, heist.world(), contract.par);
        campaign.settle(haul, heist.world());
        if campaign.stage == Stage::Choosing {
            campaign.accept(campaign.offers()[usize::from(campaign.level() % 2)]);
            let knacks = campaign.stock().into_iter().filter(|ware| matches!(ware, Ware::Knack(_)));
            knacks.for_each(|knack| campaign.buy(knack).unwrap());
        }
    }
    assert!(campaign.is_won() && campaign.hauls.iter().all(|haul| haul.rank == Rank::Ghost));
    assert_eq!((campaign.hauls.len(), campaign.knacks.len()), (8, Knack::VARIANTS.len()));
}

fn as_magpie(seed: u64, heists_won: usize) -> Campaign {
    let campaign = Campaign::new(seed, Difficulty::Thief).played_as(ThiefKind::Magpie);
    let mut campaign = Campaign { hauls: vec![perfect(); heists_won], purse: 100, ..campaign };
    campaign.accept(campaign.offers()[0]);
    campaign
}

/// Plays the job in hand by a route, and settles it.
fn work(campaign: &mut Campaign, route: impl Fn(&mut Contract) -> Vec<Command>) -> Heist {
    let (mut heist, mut contract) = Commission::job(campaign.clone()).prepare().unwrap();
    route(&mut contract).into_iter().for_each(|command| drop(heist.step(command).unwrap()));
    campaign.conclude(Haul::under(&contract, &heist), &heist);
    heist
}

#[test]
fn each_thief_brings_his_gift_and_his_flaw_to_a_heist_that_is_still_proven() {
    for &thief in ThiefKind::VARIANTS {
        let mut campaign = Campaign::new(6, Difficulty::Thief).played_as(thief);
        let heist = work(&mut campaign, |contract| contract.ghost.clone());
        assert_eq!(
            (campaign.heists_won(), &heist.rules().knacks[..]),
            (1, &[thief.row().gift][..])
        );
        assert_ne!(*heist.rules(), Rules::new(Difficulty::Thief, &[thief.row().gift]));
    }
}

#[test]
fn each_knack_makes_the_next_dearer_and_any_order_of_giving_back_refunds_it_all() {
    let mut campaign = Campaign { purse: 2000, ..as_magpie(1, 1) };
    let [.., first, second] = campaign.stock()[..] else { unreachable!() };
    let price = campaign.price(second);
    campaign.buy(first).unwrap();
    assert_eq!(campaign.price(second), price + crate::content::KNACK_MARKUP);
    campaign.buy(second).unwrap();
    [first, second].into_iter().for_each(|ware| campaign.give_back(ware).unwrap());
    assert_eq!(campaign.purse, 2000);
}

#[test]
fn a_wager_is_won_by_its_proof_and_binds_only_when_taken() {
    let mut kinds = std::collections::BTreeSet::new();
    for seed in 0..8 {
        let purse_after = |is_taken, gives_up| {
            let mut campaign = as_magpie(seed, 1);
            let fee = campaign.job.fee;
            let heist = work(&mut campaign, |contract| {
                let wager = contract.wager.as_mut().unwrap();
                wager.is_taken = is_taken;
                if gives_up { vec![Command::GiveUp] } else { wager.proof.clone() }
            });
            let pay = Job { fee, ..Job::default() }.pay(&campaign.hauls[1]).total();
            assert_eq!(heist.world().tally.noticed, 0);
            (campaign.purse - pay, campaign.hauls[1].bet)
        };
        let (purse, bet) = purse_after(true, false);
        let bet = bet.unwrap();
        assert_eq!((purse, bet.is_won), (100 + bet.stake * bet.kind.row().odds, true));
        if kinds.insert(bet.kind) {
            assert_eq!(purse_after(true, true).0, 100 - bet.stake);
            assert_eq!(purse_after(false, false), (100, None));
        }
    }
    assert!(kinds.len() >= 3, "{kinds:?}");
}

#[test]
fn the_first_defeat_is_a_jailbreak_that_gives_back_the_kit_and_the_second_is_the_end() {
    let mut campaign = as_magpie(7, 1);
    let kit = campaign.kit;
    work(&mut campaign, |_| vec![Command::GiveUp]);
    assert!(campaign.is_in_gaol());
    let (cell, _) = Commission::job(campaign.clone()).prepare().unwrap();
    assert_eq!(cell.world().thief.kit, crate::content::Kit::EMPTY);
    work(&mut campaign, |contract| contract.ghost.clone());
    assert_eq!(
        (campaign.kit, campaign.level(), campaign.purse, campaign.score()),
        (kit, 2, 100, Score::PERFECT)
    );
    assert!(campaign.knacks.contains(&Knack::PaddedCoat));
    campaign.accept(campaign.offers()[0]);
    work(&mut campaign, |_| vec![Command::GiveUp]);
    assert_eq!(campaign.stage, Stage::Over);

    let mut master = Campaign { difficulty: Difficulty::Master, ..as_magpie(7, 1) };
    master.settle(Haul::default(), &World::default());
    assert_eq!(master.stage, Stage::Over);
}

#[test]
fn the_last_job_returns_to_an_estate_that_has_prepared_from_what_it_found_out() {
    let campaign = as_magpie(8, 6);
    let (mut first, contract) = Commission::job(campaign.clone()).prepare().unwrap();
    play_ghost(&mut first, &contract.ghost);
    let level = first.setup().level.clone();
    let changes = |heist: &Heist| {
        let mut campaign = campaign.clone();
        campaign.conclude(Haul::under(&contract, heist), heist);
        campaign.accept(campaign.offers()[0]);
        let stored: Campaign =
            rmp_serde::from_slice(&rmp_serde::to_vec_named(&campaign).unwrap()).unwrap();
        assert_eq!((&stored, campaign.offers().len()), (&campaign, 1));
        let again = work(&mut campaign, |contract| contract.ghost.clone());
        assert!(campaign.is_won() && again.world().tally.noticed == 0);
        assert!(again.setup().level.find(Thing::Wall).eq(level.find(Thing::Wall)));
        again.setup().level.clone()
    };
    let unaware = changes(&first);
    assert!(
        unaware.briefing.contains("prepared for you")
            && unaware.lights.iter().all(|light| first.world().tally.route.contains(light.at))
    );

    let lurked = level.find(Thing::Wardrobe).next().unwrap();
    let detection = crate::engine::world::Detection { turn: 1, at: lurked, cause: String::new() };
    let warned = changes(&first.altered(|world| {
        world.guards.iter_mut().for_each(|guard| guard.memory = Default::default());
        world.tally.detections.push(detection);
    }));
    assert!(
        warned.briefing.contains("lamp") && warned.lights.iter().any(|light| light.at == lurked),
        "{}",
        warned.briefing
    );
}

#[test]
fn feats_are_earned_by_what_was_done_and_only_on_an_escape() {
    let earned = |map, words| {
        let mut heist = testing::heist(map);
        testing::play(&mut heist, words);
        feats::earned(&heist, &Haul::under(&Contract::default(), &heist), 1, false)
    };
    assert!(Feat::VARIANTS.len() >= 24);
    assert_eq!(earned("$@&>", "e e"), [Feat::Unseen]);
    assert_eq!(
        earned("B$@&>", "w w e e e"),
        [Feat::Unseen, Feat::CleanSweep, Feat::PerfectCrime, Feat::DumbBell]
    );
    assert_eq!(earned("B$@&>", "w w give_up"), []);
    assert!(Feat::VARIANTS.iter().all(|feat| !(feat.row().is_earned)(&Default::default())));
}

#[test]
fn the_bot_shops_and_checks_each_wager() {
    let career =
        bot::play(Campaign { stage: Stage::Choosing, ..as_magpie(9, 1) }, BotStyle::Reckless)
            .unwrap();
    assert!(career.campaign.stage == Stage::Over && !career.campaign.is_won());
    assert!(career.wagers > 0 && career.wagers == career.wagers_confirmed);
    assert!(career.campaign.purse < 100 + career.earned);
}

#[test]
fn the_daily_heist_follows_the_date_and_its_line_tells_the_result() {
    let date = Date::from_unix_seconds(1_798_761_599);
    assert_eq!(daily::seed(date), 20_261_231);
    assert_eq!(
        daily::share_line(date, &perfect()),
        "Lampblack 2026-12-31: Ghost, loot 4/4, 100 turns (par 50), 1000 points"
    );
    let levels = (0..30).map(|day| daily::level(Date::from_unix_seconds(day * 86_400)));
    assert_eq!(levels.collect::<std::collections::BTreeSet<_>>(), [3, 4, 5].into());
}

/// As saves first stored it. Never change it.
#[test]
fn a_campaign_in_the_first_format_opens() {
    let text = r#"{"seed": 9, "difficulty": "apprentice", "stage": "shopping", "purse": 70,
        "kit": [3, 1, 0, 1, 0], "knacks": ["keen_ears"], "retries": 1,
        "job": {"seed": 4, "fee": 60, "clause": "no_chase", "bonus": 30, "gift": {"tool": "rattle"}},
        "basket": ["plan", {"knack": "keen_ears"}], "hauls": [{"escaped": true, "rank": "thug"}]}"#;
    let campaign: Campaign = serde_json::from_str(text).unwrap();
    assert_eq!(campaign.occasion(), Occasion::Campaign { level: 2, attempt: 2 });
    let owned = [STONE, Ware::Plan, Ware::Tool(Tool::Rattle), Ware::Knack(Knack::KeenEars)];
    assert_eq!(owned.map(|ware| campaign.owned(ware)), [3, 1, 1, 1]);
    assert_eq!((campaign.stage, campaign.purse, campaign.score()), (Stage::Shopping, 70, 500));
}
