//! Keeps the pages on notation and rules true.
//!
//! Every `dice` block is a rule, and so is all inline code that has a die in it. A row of a table makes
//! claims about the code in its "Example" column, or else about the last `dice` block above it. The
//! headings of its columns say what those claims are.

use dice_core::{DiceRng, Error, Expression, Inputs, Outcome, RollResult, SuppliedFaces, Total};

use crate::cases::{join, list, repository_path};
use crate::shorthand::parse;

const PAGES: [&str; 4] = ["notation", "rules", "cookbook", "rules-reference"];

/// The value of each variable that a page gives none.
const USUAL_VALUE: i64 = 3;

/// A row of a table, or a line of prose, which is one cell with no heading.
#[derive(Debug)]
struct Row {
    page: &'static str,
    cells: Vec<(String, String)>,
    /// The last `dice` block above it.
    rule: String,
    /// Its "Variables" cell, or the last one above it in its table that is not empty.
    variables: String,
}

impl Row {
    /// The cell under `heading`, unless it is empty.
    fn cell(&self, heading: &str) -> Option<&str> {
        let found = self.cells.iter().find(|cell| cell.0 == heading && !cell.1.is_empty());
        found.map(|cell| cell.1.as_str())
    }

    fn code(&self, heading: &str) -> Option<&str> {
        code_spans(self.cell(heading)?).next()
    }

    /// What its claims are about.
    fn expression(&self) -> Expression {
        parse(self.code("Example").unwrap_or(&self.rule))
    }

    /// The value of each of the expression's variables, by slot.
    fn slots(&self, expression: &Expression) -> Vec<Total> {
        let value = |name| {
            let mut given = self.variables.split(' ').filter_map(|pair| pair.split_once('='));
            given
                .find(|pair| pair.0 == name)
                .map_or(USUAL_VALUE.into(), |pair| pair.1.parse().unwrap())
        };
        expression.variables().map(value).collect()
    }
}

fn code_spans(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

fn has_a_die(code: &str) -> bool {
    let has_d = |pair: &[u8]| pair[0] == b'd' && b"0123456789%F{(@".contains(&pair[1]);
    code.as_bytes().windows(2).any(has_d)
        || ["chance(", "between(", "deal("].iter().any(|call| code.contains(call))
}

fn cells(line: &str) -> impl Iterator<Item = String> {
    line.trim_matches('|').split('|').map(|cell| cell.trim().to_owned())
}

fn rows_of(page: &'static str) -> Vec<Row> {
    let text = std::fs::read_to_string(repository_path(&format!("docs/{page}.md"))).unwrap();
    let (mut rows, mut rule) = (Vec::new(), String::new());
    for (index, part) in text.split("```").enumerate() {
        if let Some(block) = part.strip_prefix("dice\n") {
            block.clone_into(&mut rule);
            let cells = vec![(String::new(), format!("`{rule}`"))];
            rows.push(Row { page, cells, rule: rule.clone(), variables: String::new() });
        }
        for block in part.split("\n\n").filter(|_| index % 2 == 0).map(str::trim) {
            let mut lines = block.lines();
            let headings: Vec<String> = match block.starts_with('|') {
                true => lines.by_ref().take(2).flat_map(cells).collect(),
                false => vec![String::new()],
            };
            let mut variables = String::new();
            for line in lines {
                let cells = headings.iter().cloned().zip(cells(line)).collect();
                let row = Row { page, cells, rule: rule.clone(), variables };
                variables = row.code("Variables").unwrap_or(&row.variables).to_owned();
                rows.push(Row { variables: variables.clone(), ..row });
            }
        }
    }
    rows
}

fn rows() -> impl Iterator<Item = Row> {
    PAGES.into_iter().flat_map(rows_of)
}

/// All the notation that is meant to be accepted.
fn texts(pages: &[&'static str]) -> Vec<String> {
    let cells = pages.iter().copied().flat_map(rows_of).flat_map(|row| row.cells);
    cells
        .filter(|(heading, _)| heading != "Refused" && heading != "Breakdown")
        .flat_map(|(_, cell)| code_spans(&cell).map(String::from).collect::<Vec<_>>())
        .filter(|code| has_a_die(code))
        .collect()
}

#[test]
fn every_text_rolls() {
    let texts = texts(&PAGES);
    assert!(texts.len() > 250, "only {} were found", texts.len());
    for text in texts {
        let (expression, mut rng, mut outcome) =
            (parse(&text), DiceRng::from_seed(1), Outcome::new());
        let slots = vec![USUAL_VALUE; expression.variables().len()];
        for _ in 0..20 {
            let rolled = expression.roll_into(&mut rng, &Inputs::new().slots(&slots), &mut outcome);
            rolled.unwrap_or_else(|error| panic!("{text}: {error}"));
        }
    }
}

/// A table with no "Kind" column lists text that has two meanings.
#[test]
fn every_refusal_has_its_kind() {
    let mut count = 0;
    for row in rows() {
        for code in row.cell("Refused").into_iter().flat_map(code_spans) {
            // A word is no notation at all, though it stands among the slips.
            let usual = if code == "1d6 red" { "syntax" } else { "ambiguous" };
            let kind = Expression::parse(code).map_err(|error| error.kind().name());
            assert_eq!(kind, Err(row.code("Kind").unwrap_or(usual)), "{code}");
            count += 1;
        }
    }
    assert!(count > 50, "only {count} were found");
}

fn roll(row: &Row, faces: &str) -> Result<Outcome, Error> {
    let (expression, faces) = (row.expression(), list::<i64>(&faces.replace(' ', "")));
    let (mut source, mut outcome) = (SuppliedFaces::new(&faces), Outcome::new());
    let slots = row.slots(&expression);
    expression.roll_into(&mut source, &Inputs::new().fraction_slots(&slots), &mut outcome)?;
    source.finish().map(|()| outcome)
}

/// What the column with this heading should say, if it is about a roll.
fn show(result: RollResult<'_>, heading: &str) -> Option<String> {
    let label_total = |label| format!("{label} {}", result.label_total(label).unwrap());
    Some(match (heading, result.word()) {
        ("Result", Some(word)) => format!("\"{word}\""),
        ("Result" | "Total", _) => result.total().to_string(),
        ("Breakdown", _) => format!("`{result}`"),
        ("Label totals", _) => join(result.labels().map(label_total), ", "),
        _ => return None,
    })
}

/// A row with a chance and no faces claims nothing about one roll.
#[test]
fn the_faces_of_every_row_give_what_it_says() {
    let mut count = 0;
    for row in rows().filter(|row| row.cells.iter().any(|cell| cell.0 == "Faces")) {
        if row.cell("Faces").is_none() && row.cell("Chance").is_some() {
            continue;
        }
        let outcome = roll(&row, row.cell("Faces").unwrap_or_default())
            .unwrap_or_else(|error| panic!("{error}: {row:?}"));
        for (heading, stated) in &row.cells {
            let shown: Option<Vec<_>> = outcome.results().map(|one| show(one, heading)).collect();
            if let Some(shown) = shown {
                assert_eq!(&shown.join("; "), stated, "{}: {}", row.page, outcome.text());
                count += 1;
            }
        }
    }
    assert!(count > 150, "only {count} were found");
}

#[test]
fn every_text_that_is_taught_has_odds() {
    for text in texts(&["rules", "cookbook"]) {
        let expression = parse(&text);
        let slots = vec![USUAL_VALUE; expression.variables().len()];
        let odds = expression.odds(0, &Inputs::new().slots(&slots));
        odds.unwrap_or_else(|error| panic!("{text}: {error}"));
    }
}

/// The chance of the row's "Result", which is a word, a number or "at least" a number.
fn chance(row: &Row) -> Result<f64, Error> {
    let (expression, result) = (row.expression(), row.cell("Result").unwrap());
    let slots = row.slots(&expression);
    let inputs = Inputs::new().fraction_slots(&slots);
    let odds = match row.code("Odds of") {
        Some(name) => expression.odds_of(0, name.trim_start_matches('@'), &inputs)?,
        None => expression.odds(0, &inputs)?,
    };
    match (result.strip_prefix("at least "), result.parse::<i64>()) {
        (Some(least), _) => Ok(odds.at_least(least.parse::<i64>().unwrap())),
        (None, Ok(total)) => Ok(odds.probability(total)),
        (None, Err(_)) => odds.probability_of_word(result.trim_matches('"')),
    }
}

/// Percentages are rounded to two places, and written without final zeros.
#[test]
fn every_chance_is_true() {
    let mut count = 0;
    for row in rows() {
        let Some(stated) = row.cell("Chance") else { continue };
        let percent: f64 = stated.trim_end_matches('%').parse().unwrap();
        let computed = 100.0 * chance(&row).unwrap_or_else(|error| panic!("{error}: {row:?}"));
        assert!((computed - percent).abs() < 0.005_001, "it is {computed}%: {row:?}");
        count += 1;
    }
    assert!(count > 75, "only {count} were found");
}
