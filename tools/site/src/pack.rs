//! Rewrites a wasm module so that it compresses better, with the same behaviour.

use std::collections::BTreeMap;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, Function, FunctionSection, ImportSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, Import, ImportSectionReader,
    KnownCustom, Name, Parser, Payload, TypeRef,
};

/// The crate that spells the names in a backtrace, which this target never has. Only its own functions
/// go: a generic one that it instantiated, such as `str::split`, may be the copy that all callers share.
const NEVER_CALLED: &str = "rustc_demangle";
const FROM_GLUE: &str = "__wbg_";

/// Puts the copies of a generic function side by side, where gzip sees how alike they are. Drops
/// the names, and the padding that the linker leaves in every address. What the module imports from
/// wasm-bindgen's `glue` is numbered in both, since no hash compresses.
pub fn pack(wasm: &[u8], glue: &mut String) -> Result<Vec<u8>> {
    let mut packed = Module::new();
    Packer::of(wasm, glue)?.parse_core_module(&mut packed, Parser::new(0), wasm)?;
    Ok(packed.finish())
}

struct Packer<'a> {
    /// The module's own functions in their new order: each one's name and old place.
    order: Vec<(String, usize)>,
    new_index: Vec<u32>,
    glue: &'a mut String,
}

impl<'a> Packer<'a> {
    fn of(wasm: &[u8], glue: &'a mut String) -> Result<Self> {
        let (mut imported, mut own, mut names) = (0, 0, BTreeMap::new());
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::FunctionSection(functions) => own = functions.count() as usize,
                Payload::CustomSection(section) => names.extend(function_names(&section)?),
                _ => {}
            }
        }
        let name = |place| names.get(&(imported + place)).copied().unwrap_or_default();
        let mut order: Vec<_> = (0..own).map(|place| (sortable(name(place)), place)).collect();
        order.sort();
        let mut new_index: Vec<u32> = (0..).take(imported + own).collect();
        for (new_place, (_, place)) in order.iter().enumerate() {
            new_index[imported + place] = (imported + new_place) as u32;
        }
        Ok(Self { order, new_index, glue })
    }
}

/// `<T as Trait>::method` sorts among the other functions of `T`.
fn sortable(name: &str) -> String {
    format!("{:#}", rustc_demangle::demangle(name)).trim_start_matches(['<', '&']).into()
}

fn function_names<'a>(section: &CustomSectionReader<'a>) -> Result<Vec<(usize, &'a str)>> {
    let mut names = Vec::new();
    if let KnownCustom::Name(subsections) = section.as_known() {
        for subsection in subsections {
            let Name::Function(namings) = subsection? else { continue };
            for naming in namings {
                names.push(naming.map(|naming| (naming.index as usize, naming.name))?);
            }
        }
    }
    Ok(names)
}

impl Reencode for Packer<'_> {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32, Error> {
        Ok(self.new_index[index as usize])
    }

    fn parse_import_section(
        &mut self,
        imports: &mut ImportSection,
        section: ImportSectionReader,
    ) -> Result<(), Error> {
        for import in section.into_imports() {
            let Import { module, name, ty } = import?;
            let mut new_name = name.to_owned();
            if name.starts_with(FROM_GLUE) {
                new_name = format!("_{}", imports.len());
                *self.glue = self.glue.replace(&format!("{name}:"), &format!("{new_name}:"));
            }
            imports.import(module, &new_name, self.entity_type(ty)?);
        }
        Ok(())
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &(_, place) in &self.order {
            functions.function(types[place]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for (name, place) in self.order.clone() {
            if name.starts_with(NEVER_CALLED) {
                let mut trap = Function::new([]);
                trap.instructions().unreachable().end();
                code.function(&trap);
            } else {
                self.parse_function_body(code, bodies[place].clone())?;
            }
        }
        Ok(())
    }

    fn parse_custom_section(
        &mut self,
        _: &mut Module,
        _: CustomSectionReader,
    ) -> Result<(), Error> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{Instruction, NameMap, NameSection, TypeSection};

    use super::*;

    /// Each function is the one instruction given.
    fn module(bodies: &[Instruction], names: &[&str]) -> Vec<u8> {
        let (mut types, mut functions) = (TypeSection::new(), FunctionSection::new());
        let (mut code, mut module) = (CodeSection::new(), Module::new());
        types.ty().function([], []);
        for instruction in bodies {
            let mut body = Function::new([]);
            body.instruction(instruction).instructions().end();
            functions.function(0);
            code.function(&body);
        }
        module.section(&types).section(&functions).section(&code);
        if !names.is_empty() {
            let (mut map, mut section) = (NameMap::new(), NameSection::new());
            (0..).zip(names).for_each(|(index, name)| map.append(index, name));
            section.functions(&map);
            module.section(&section);
        }
        module.finish()
    }

    #[test]
    fn the_functions_are_sorted_and_calls_follow_them() -> Result<()> {
        let named = module(&[1, 1, 0].map(Instruction::Call), &["c", "a", "<b as T>::f"]);
        assert_eq!(
            pack(&named, &mut String::new())?,
            module(&[0, 2, 0].map(Instruction::Call), &[])
        );
        Ok(())
    }

    #[test]
    fn an_import_from_the_glue_gets_the_same_short_name_in_both() -> Result<()> {
        let importing = |names: [&str; 2]| {
            let (mut imports, mut module) = (ImportSection::new(), Module::new());
            for name in names {
                imports.import("glue", name, wasm_encoder::EntityType::Function(0));
            }
            module.section(&imports);
            module.finish()
        };
        let mut glue = "{ load: f, __wbg_now_5e1f: g }".to_owned();
        assert_eq!(
            pack(&importing(["load", "__wbg_now_5e1f"]), &mut glue)?,
            importing(["load", "_1"])
        );
        assert_eq!(glue, "{ load: f, _1: g }");
        Ok(())
    }

    #[test]
    fn only_the_demanglers_own_functions_are_emptied() -> Result<()> {
        let names =
            ["core::str::split::<rustc_demangle::Ident>", "<rustc_demangle::Printer>::print"];
        let named = module(&[Instruction::Nop, Instruction::Nop], &names);
        assert_eq!(
            pack(&named, &mut String::new())?,
            module(&[Instruction::Nop, Instruction::Unreachable], &[])
        );
        Ok(())
    }
}
