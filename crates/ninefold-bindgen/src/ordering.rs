//! Puts a module's functions in the order of their bytes. Like ones, such as the instances of one
//! generic function, then stand together, and compress better.

use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

pub fn ordered(module: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let mut order = Vec::from_iter(0..bodies.len());
    order.sort_by_key(|&old| bodies[old]);

    let mut indices = Vec::from_iter(0..imported + bodies.len() as u32);
    for (new, &old) in (imported..).zip(&order) {
        indices[imported as usize + old] = new;
    }
    let mut ordered = Module::new();
    Ordering { order: &order, indices }.parse_core_module(&mut ordered, Parser::new(0), module)?;
    Ok(ordered.finish())
}

struct Ordering<'a> {
    /// The old places of the module's own functions, in their new order.
    order: &'a [usize],
    /// The new index of each function. Imported ones come first, and keep theirs.
    indices: Vec<u32>,
}

impl Reencode for Ordering<'_> {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.indices[old as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &old in self.order {
            functions.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.iter().try_for_each(|&old| self.parse_function_body(code, bodies[old].clone()))
    }
}
