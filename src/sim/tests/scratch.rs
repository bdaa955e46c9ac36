use crate::sim::testing::*;

#[test]
#[ignore]
fn narrate() {
    let var = |name| std::env::var(name).unwrap_or_default();
    let mut story = match var("MAP").parse() {
        Ok(seed) => Story::of(estate(seed)),
        Err(_) => Story::new(&std::fs::read_to_string(var("MAP")).unwrap()),
    }
    .with_tough_thief();
    story.play(&var("PLAY"));
    println!("{}", story.telling(var("LAST").parse().unwrap_or(200)));
}
