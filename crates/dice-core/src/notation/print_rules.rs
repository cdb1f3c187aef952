//! Writes the nodes of a rule.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::mem::take;

use super::Parsed;
use super::ast::{Choice, Rule};
use super::calls::Function;
use super::cursor::joins_keyword;
use super::pen::written;
use super::print_nodes::Spacing;
use crate::program::{Comparison, Reader};

impl Parsed {
    pub(super) fn print_rule(
        &self,
        rule: &Rule,
        operands: &mut [String],
        spacing: Spacing,
    ) -> String {
        let Spacing { air, .. } = spacing;
        let list = |parts: &[String]| parts.join(&format!(",{air}"));
        let mut text = String::new();
        let mut add = |keyword: &str, operand: &str| add_keyword(&mut text, keyword, operand, air);
        match rule {
            Rule::Not => add("not", &operands[0]),
            Rule::Logic(decider) => {
                text = take(&mut operands[0]);
                add_keyword(&mut text, if *decider { "or" } else { "and" }, &operands[1], air);
            }
            Rule::If(_) => {
                for (index, parts) in operands.chunks(2).enumerate() {
                    match parts {
                        [test, branch] => {
                            add(if index == 0 { "if" } else { "else if" }, test);
                            add("then", branch);
                        }
                        _ => add("else", &parts[0]),
                    }
                }
            }
            Rule::Let(_) => {
                // A loop's two parts come with their keywords, and each binding begins with its `@`.
                let bindings = operands[..operands.len() - 1]
                    .iter()
                    .take_while(|part| part.starts_with('@'))
                    .count();
                add("let", &list(&operands[..bindings]));
                if let [test, pass, _] = &operands[bindings..] {
                    add("while", &test[1..]);
                    add("do", pass);
                }
                add("in", &operands[operands.len() - 1]);
            }
            Rule::While => return format!(" {}", operands[0]),
            Rule::Bind { name, .. } => return format!("@{}{air}={air}{}", name.text, operands[0]),
            Rule::Pass(_) => return list(operands),
            Rule::Choice(choice) => return self.print_choice(choice, operands, spacing),
            Rule::Repeat => return print_call(Function::Repeat, operands, spacing),
            Rule::Word(_) | Rule::Name(_) | Rule::Read { .. } => {
                // Straight after `!!`, a lone `=` would make `!=`.
                let is_equal =
                    matches!(rule, Rule::Read { reader: Reader::Count(Comparison::Equal), .. });
                if is_equal && air.is_empty() && operands[0].ends_with('!') {
                    operands[0].push('=');
                }
                return written(&mut |index| take(&mut operands[index]), &|pen| {
                    self.write_rule(rule, spacing, pen)
                });
            }
            Rule::Gate(_)
            | Rule::Test { .. }
            | Rule::Branch
            | Rule::Subject { .. }
            | Rule::Key
            | Rule::Times => {
                return operands.first_mut().map(take).unwrap_or_default();
            }
        }
        text
    }

    fn print_choice(&self, choice: &Choice, operands: &mut [String], spacing: Spacing) -> String {
        let mut operands = operands.iter_mut().map(take);
        let mut parts: Vec<_> =
            operands.next().filter(|_| !choice.is_weighted).into_iter().collect();
        for &key in &choice.keys {
            let key = written(&mut |_| operands.next().unwrap_or_default(), &|pen| {
                self.write_key(key, pen)
            });
            parts.push(format!("{key}:{}{}", spacing.air, operands.next().unwrap_or_default()));
        }
        let function = if choice.is_weighted { Function::Weighted } else { Function::Table };
        print_call(function, &mut parts, spacing)
    }
}

fn print_call(function: Function, arguments: &mut [String], spacing: Spacing) -> String {
    let count = arguments.len();
    written(&mut |index| take(&mut arguments[index]), &|pen| spacing.call(function, count, pen))
}

/// Adds a keyword and its operand, with `air` around the keyword, or a space where it would touch.
fn add_keyword(text: &mut String, keyword: &str, operand: &str, air: &str) {
    let gap = |touches: bool| if touches { " " } else { air };
    if let Some(last) = text.chars().next_back() {
        *text += gap(joins_keyword(last) || (last == '!' && keyword == "or"));
    }
    *text += keyword;
    *text += gap(operand.starts_with(joins_keyword));
    *text += operand;
}
