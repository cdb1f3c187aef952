//! `let`, with or without a loop, and what its names reach.

use crate::error::{Error, Result, refusal};
use crate::meaning::{Construct, Purpose};
use crate::sorting::sorted;
use crate::span::Span;
use crate::syntax::ast::{Kind, Name, Node, Rule};
use crate::syntax::parse::two_meanings::ambiguous;
use crate::syntax::parse::{Opening, Parser, Scope};

impl Parser<'_> {
    #[inline(never)]
    pub(super) fn let_in(&mut self) -> Result<()> {
        let (outer, start, visible) = (self.scope, self.cursor.position(), self.names.len());
        self.open_rule()?;
        self.cursor.eat_keyword("let");
        let mut parts = 1 + self.bindings(visible, visible)?;
        let (state, first) = (self.names.len(), self.ast.nodes.len());
        let mut pass = None;
        if self.cursor.eat_keyword("while") {
            let test = self.cursor.position();
            self.expression(Opening::Tested)?;
            self.end_operand(test);
            self.expect("do")?;
            let (start, bindings) = (self.cursor.position(), self.bindings(visible, state)?);
            self.push_construct(Construct::Pass, bindings, start);
            (parts, pass) = (parts + 2, Some(self.names.split_off(state)));
        }
        self.expect("in")?;
        self.expression(Opening::Alone)?;
        pass.as_ref().map_or(Ok(()), |pass| self.finish_loop(visible, pass, first))?;
        self.push_construct(
            if pass.is_some() { Construct::Loop } else { Construct::Let },
            parts,
            start,
        );
        self.names.truncate(visible);
        self.scope = Scope { start: self.scope.start, ..outer };
        Ok(())
    }

    /// Reads and counts bindings. The `let`'s names begin at `own`, and those before `state` may be rebound.
    fn bindings(&mut self, own: usize, state: usize) -> Result<u16> {
        let (first, mut count) = (self.ast.nodes.len(), 0);
        loop {
            let (start, name) = (self.cursor.position(), self.name_to_bind()?);
            self.expression(Opening::Alone)?;
            self.bind(name, start, [own, state, first])?;
            count += 1;
            if !self.eat_spaced(',') {
                return Ok(count);
            }
        }
    }

    /// Reads `@name =`.
    #[inline(never)]
    fn name_to_bind(&mut self) -> Result<alloc::boxed::Box<Name>> {
        if self.cursor.peek() != Some('@') {
            return Err(self.missing_name());
        }
        let text = self.variable_name()?;
        if self.cursor.after_spaces().is_at("==") || !self.eat_spaced('=') {
            return Err(self.missing_equals(&text));
        }
        Ok(Name { text, local: 0 }.into())
    }

    #[inline(never)]
    fn bind(
        &mut self,
        mut name: alloc::boxed::Box<Name>,
        start: usize,
        [own, state, first]: [usize; 3],
    ) -> Result<()> {
        let known = self.names[own..].iter().position(|known| known.text == name.text);
        let purpose = match known.map(|index| (own + index, self.names[own + index].local)) {
            None => {
                name.local = self.ast.name_count;
                self.ast.name_count += 1;
                self.names.push((*name).clone());
                Purpose::Plain
            }
            Some((index, local))
                if index < state
                    && !self.ast.nodes[first..].iter().any(|node| binds(node, local)) =>
            {
                name.local = local;
                Purpose::Update
            }
            Some(_) => return Err(bound_twice(&name, own < state).at(self.cursor.since(start))),
        };
        self.push_rule(Rule::Bind { name, purpose }, start);
        Ok(())
    }

    /// Marks the loop's state, and refuses a name of its pass that looks like state. The loop's
    /// condition begins with the node `first`.
    #[inline(never)]
    fn finish_loop(&mut self, own: usize, pass: &[Name], first: usize) -> Result<()> {
        let state = &self.names[own..];
        for node in &mut self.ast.nodes[..first] {
            if let Kind::Rule(Rule::Bind { name, purpose }) = &mut node.kind
                && state.contains(name)
            {
                *purpose = Purpose::State;
            }
        }
        let nodes = &self.ast.nodes[first..];
        for Name { text, local } in pass {
            let is_outer = |node: &&Node| match &node.kind {
                Kind::Variable(read) => read == text,
                Kind::Rule(Rule::Name(read)) => read.text == *text && self.names.contains(read),
                _ => false,
            };
            let is_read = |node: &Node| matches!(node.as_rule(), Some(Rule::Name(read)) if read.local == *local);
            let (place, fault) = match nodes.iter().find(is_outer) {
                Some(outer) => {
                    (Some(outer), "is also used outside that pass or before it is bound")
                }
                None if nodes.iter().any(is_read) => continue,
                None => {
                    (nodes.iter().find(|node| binds(node, *local)), "is never used in that pass")
                }
            };
            return Err(ambiguous(
                place.map(|node| node.span).unwrap_or_default(),
                format_args!("`@{text}` is bound for one pass of this loop, and {fault}"),
            )
            .with_hint(format_args!(
                "to keep it from pass to pass, give it a first value before `while`, as in `@{text} = 0`; otherwise check its spelling"
            )));
        }
        Ok(())
    }

    /// Refuses a variable that is spelled like a name of the line, except inside that name's own binding.
    pub(crate) fn check_inputs_are_not_names(&self) -> Result<()> {
        if self.ast.name_count == 0 {
            return Ok(());
        }
        let bindings = self.ast.nodes.iter().filter_map(|node| match node.as_rule()? {
            Rule::Bind { name, .. } => Some((name.text.as_str(), node.span)),
            _ => None,
        });
        let bindings = sorted(bindings, |a, b| a.0.cmp(b.0));
        for node in &self.ast.nodes {
            let Kind::Variable(input) = &node.kind else { continue };
            let first = bindings.partition_point(|binding| binding.0 < input.as_str());
            let mut bindings = bindings[first..].iter().take_while(|binding| binding.0 == input);
            let is_inside = |binding: &(_, Span)| binding.1.range().contains(&node.span.start());
            if bindings.clone().next().is_some() && !bindings.any(is_inside) {
                let message = format_args!("`@{input}` is used outside the `let` that binds it");
                return Err(ambiguous(node.span, message).with_hint(
                    "a name can be used only in the later bindings and the body of its `let`; if this is a variable, rename one of the two",
                ));
            }
        }
        Ok(())
    }
}

fn binds(node: &Node, local: u16) -> bool {
    matches!(node.as_rule(), Some(Rule::Bind { name, .. }) if name.local == local)
}

#[cold]
fn bound_twice(Name { text, .. }: &Name, is_in_pass: bool) -> Error {
    let place = if is_in_pass { "one pass" } else { "one `let`" };
    refusal!(Syntax, "{place} cannot bind `@{text}` twice")
        .with_hint("give the earlier value a name of its own, and use that in the later one")
}
