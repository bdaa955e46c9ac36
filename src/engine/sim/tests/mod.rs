mod fairness;
mod guards;
mod hearing;
mod promises;
mod searching;
mod seeing;
mod soak;
mod squads;
mod verbs;

/// A grid whose guards all hold their posts. `more` goes on from the last guard's table.
fn posted(grid: &str, facing: &str, more: &str) -> String {
    let rows = grid.lines().map(str::trim).filter(|row| !row.is_empty()).enumerate();
    let tables = rows.flat_map(|(y, row)| {
        let guards = row.chars().enumerate().filter(|(_, glyph)| "GACSd".contains(*glyph));
        guards.map(move |(x, _)| {
            format!("[[guard]]\nat = [{x}, {y}]\nroute = []\nfacing = \"{facing}\"\n")
        })
    });
    format!("{grid}\n{}{more}", tables.collect::<String>())
}
