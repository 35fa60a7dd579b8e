//! Rewrites the engine for a smaller download.

use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionBody, FunctionSectionReader, KnownCustom, Name,
    Operator, Parser, Payload, TypeRef,
};

use crate::order::by_likeness;

/// Parts of the names of the functions that raise a panic. In a browser their message goes nowhere,
/// and they end in a trap.
const PANICS: [&str; 5] = [
    "::panicking::",
    "::unwrap_failed",
    "::slice_index_fail",
    "::slice_error_fail",
    "::handle_error",
];

/// The same module without names, with its functions reordered, and with a trap for each panic.
pub fn shrunk(module: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies, mut panics) = (0, Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            Payload::CustomSection(section) => panics.extend(panics_named_in(&section)?),
            _ => {}
        }
    }
    let order = by_likeness(&bodies);
    let mut indices = Vec::from_iter(0..imported + order.len() as u32);
    for (new, &old) in (imported..).zip(&order) {
        indices[imported as usize + old] = new;
    }
    let mut output = Module::new();
    Rewriting { order, indices, panics }.parse_core_module(&mut output, Parser::new(0), module)?;
    let output = output.finish();
    wasmparser::validate(&output)?;
    Ok(output)
}

fn panics_named_in(section: &CustomSectionReader<'_>) -> Result<Vec<u32>> {
    let KnownCustom::Name(names) = section.as_known() else { return Ok(Vec::new()) };
    let mut panics = Vec::new();
    for part in names {
        let Name::Function(functions) = part? else { continue };
        for function in functions {
            let function = function?;
            let is_panic = PANICS.iter().any(|part| function.name.contains(part));
            panics.extend(is_panic.then_some(function.index));
        }
    }
    Ok(panics)
}

struct Rewriting {
    /// The module's own functions, by their old places.
    order: Vec<usize>,
    /// The new index of each function, imports included.
    indices: Vec<u32>,
    /// The old indices of those that raise a panic.
    panics: Vec<u32>,
}

impl Rewriting {
    /// Whether an operator has no use just before a trap: it raises a panic, or gives an argument.
    fn is_idle(&self, operator: &Operator<'_>) -> bool {
        match operator {
            Operator::Call { function_index } => self.panics.contains(function_index),
            other => matches!(
                other,
                Operator::I32Const { .. } | Operator::LocalGet { .. } | Operator::I32Add
            ),
        }
    }
}

impl Reencode for Rewriting {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.indices[old as usize])
    }

    fn parse_function_section(
        &mut self,
        output: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<u32>, _>>()?;
        for &old in &self.order {
            output.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        output: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        let mut order = self.order.clone().into_iter();
        order.try_for_each(|old| self.parse_function_body(output, bodies[old].clone()))
    }

    fn parse_function_body(
        &mut self,
        output: &mut CodeSection,
        body: FunctionBody<'_>,
    ) -> Result<(), Error> {
        let mut kept = Vec::new();
        for operator in body.get_operators_reader()? {
            let operator = operator?;
            if matches!(operator, Operator::Unreachable) {
                while kept.pop_if(|last| self.is_idle(last)).is_some() {}
            }
            kept.push(operator);
        }
        let mut function = self.new_function_with_parsed_locals(&body)?;
        for operator in kept {
            function.instruction(&self.instruction(operator)?);
        }
        output.function(&function);
        Ok(())
    }

    fn parse_custom_section(
        &mut self,
        _: &mut Module,
        _: CustomSectionReader<'_>,
    ) -> Result<(), Error> {
        Ok(())
    }
}
