//! Fills in what the matrix implies about the facts that were collected, wherever they came from.

mod packages;

use crate::matrix::Matrix;
use crate::model::{Host, Subject};

pub fn host(host: &mut Host, matrix: &Matrix) {
    if let (None, Some(driver)) = (&host.driver_cuda, &host.driver) {
        let branch = matrix.driver_branch(driver);
        host.driver_cuda =
            branch.map(|row| driver.implies(row.cuda.clone()).doubted(row.checked.doubt()));
    }
    for gpu in host.gpus.iter_mut().filter(|gpu| gpu.capability.is_none()) {
        if let Some(model) = matrix.gpu_named(&gpu.name) {
            gpu.value.capability = Some(model.capability);
            gpu.value.brand = gpu.value.brand.take().or_else(|| model.brand.clone());
        }
    }
}

pub fn subjects(subjects: &mut [Subject], matrix: &Matrix) {
    for subject in subjects {
        packages::complete(&mut subject.stack, matrix);
    }
}
