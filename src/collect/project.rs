//! Turns a compose project into subjects: each service with the software that it will hold.

use super::compose::{Dockerfile, Project, Service};
use crate::error::Error;
use crate::matrix::Matrix;
use crate::model::{Fact, Stack, Subject, SubjectKind};
use crate::source::paths;

/// Gives what a daemon or a registry knows of an image, for a platform such as `linux/arm64`.
/// It is asked for the images that services run and for those that Dockerfiles start from.
pub type ImageLookup<'a> = &'a dyn Fn(&Fact<String>, Option<&str>) -> Option<Stack>;

/// For `lint`, which goes by names alone.
pub const NO_LOOKUP: ImageLookup = &|_, _| None;

#[derive(Default)]
pub struct Collected {
    pub subjects: Vec<Subject>,
    pub errors: Vec<Error>,
}

/// One subject for each of the project's active services, in their order.
pub fn collect(project: &Project, _matrix: &Matrix, images: ImageLookup) -> Collected {
    let subjects = project.services.iter().map(|service| subject(project, service, images));
    Collected { subjects: subjects.collect(), errors: Vec::new() }
}

fn subject(project: &Project, service: &Service, images: ImageLookup) -> Subject {
    let dockerfile = service.build.as_ref().and_then(|build| match &build.dockerfile {
        Dockerfile::Path(path) => Some(path.with(paths::relative(path, &project.directory))),
        _ => None,
    });
    let platform = service.launch.platform.as_ref().map(|platform| platform.as_str());
    Subject {
        project: project.files.first().map(|file| paths::shown(file)),
        image: service.image.clone(),
        dockerfile,
        launch: Some(service.launch.clone()),
        stack: service.image.as_ref().and_then(|image| images(image, platform)).unwrap_or_default(),
        gaps: project.gaps.iter().chain(&service.gaps).cloned().collect(),
        ..Subject::new(SubjectKind::Service, &service.name, service.origin.clone())
    }
}
