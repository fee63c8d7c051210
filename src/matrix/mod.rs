//! The compatibility data of `compat-matrix/`, and questions to ask of it.

mod cuda_errors;
mod provenance;

use std::sync::OnceLock;

pub use cuda_errors::*;
pub use provenance::*;
use serde::de::DeserializeOwned;

/// One line for each file. A table is parsed when it is first asked for.
macro_rules! tables {
    ($($name:ident: $type:ty = $file:literal,)*) => {
        #[derive(Default)]
        pub struct Matrix {
            $($name: OnceLock<$type>,)*
        }

        impl Matrix {
            $(pub fn $name(&self) -> &$type {
                self.$name.get_or_init(|| {
                    parse_embedded(include_str!(concat!(env!("OUT_DIR"), "/", $file, ".json")))
                })
            })*
        }

        #[test]
        fn every_table_fits_its_type() {
            let matrix = Matrix::default();
            $(assert!(serde_json::to_string(matrix.$name()).unwrap().len() > 2, $file);)*
        }
    };
}

tables! {
    manifest: Manifest = "matrix",
    cuda_errors: Vec<CudaError> = "cuda-errors",
}

fn parse_embedded<T: DeserializeOwned>(json: &str) -> T {
    serde_json::from_str(json).expect("a test parses every embedded table")
}
