//! Turns a project's files into subjects, each with the software that it will hold.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::compose::{self, Build, Dockerfile, Project, Service};
use super::recipe::{BuildInputs, Prediction, Trace};
use super::shell::Excerpt;
use crate::error::{Error, Result};
use crate::matrix::Matrix;
use crate::model::{Fact, Stack, Subject, SubjectKind, Variables};
use crate::source::{SourceFile, paths};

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

impl Collected {
    pub fn absorb(&mut self, other: Self) {
        self.subjects.extend(other.subjects);
        other.errors.into_iter().for_each(|error| self.add_error(error));
    }

    /// Services that share a file share its fault, which is told once.
    pub fn add_error(&mut self, error: Error) {
        if !self.errors.iter().any(|told| told.message == error.message && told.span == error.span)
        {
            self.errors.push(error);
        }
    }

    fn of(mut subject: Subject, prediction: Prediction) -> Self {
        let Trace { errors, files } = prediction.finish(&mut subject);
        let variables = subject.launch.iter().flat_map(|launch| launch.environment.values());
        let env_files =
            variables.filter_map(|value| value.written_at.as_ref().or(value.origin.span()));
        let env_files: BTreeSet<_> = env_files.map(|span| span.file.path.clone()).collect();
        let others: BTreeSet<_> =
            files.iter().chain(&env_files).map(|file| paths::absolute(file)).collect();
        let others: Vec<_> =
            others.into_iter().filter(|file| !subject.files.contains(file)).collect();
        subject.files.extend(others);
        Self { subjects: vec![subject], errors }
    }
}

/// One subject for each of the project's active services, in their order.
pub fn collect(project: &Project, matrix: &Matrix, images: ImageLookup) -> Collected {
    let mut collected = Collected::default();
    for service in &project.services {
        let mut subject = subject(project, service);
        let prediction = predict(project, service, matrix, images, &mut subject, &mut collected);
        let mut one = Collected::of(subject, prediction);
        let subject = &mut one.subjects[0];
        let holds_cuda = subject.stack.cuda().is_some() || !subject.startup.commands.is_empty();
        subject.has_gpu_twin =
            holds_cuda && service.launch.gpu_request().is_none() && has_gpu_twin(project, service);
        collected.absorb(one);
    }
    collected
}

fn dockerfile_path(service: &Service) -> Option<&Fact<PathBuf>> {
    match &service.build.as_ref()?.dockerfile {
        Dockerfile::Path(path) => Some(path),
        _ => None,
    }
}

/// Where a project includes hundreds, listing them all for each service would cost their square.
fn compose_files(project: &Project, service: &Service) -> Vec<PathBuf> {
    const MOST_SHARED: usize = 16;
    let mut files: Vec<_> = project.files.iter().take(MOST_SHARED).cloned().collect();
    let own = &service.origin.file.path;
    files.extend((!files.contains(own)).then(|| own.clone()));
    files
}

fn subject(project: &Project, service: &Service) -> Subject {
    Subject {
        project: project.files.first().map(|file| paths::shown(file)),
        image: service.image.clone(),
        dockerfile: dockerfile_path(service)
            .map(|path| path.with(paths::relative(path, &project.directory))),
        launch: Some(service.launch.clone()),
        files: compose_files(project, service),
        gaps: project.gaps.iter().chain(&service.gaps).cloned().collect(),
        ..Subject::new(SubjectKind::Service, &service.name, service.origin.clone())
    }
}

fn predict<'m>(
    project: &Project,
    service: &Service,
    matrix: &'m Matrix,
    images: ImageLookup,
    subject: &mut Subject,
    collected: &mut Collected,
) -> Prediction<'m> {
    let name = |service: &Service| service.image.as_ref().map(|image| image.value.clone());
    let builder = || {
        project.services.iter().chain(&project.inactive).find(|other| {
            other.build.is_some() && name(other).is_some() && name(other) == name(service)
        })
    };
    let platform = service.launch.platform.as_ref();
    let Some(build) = service.build.as_ref().or_else(|| builder()?.build.as_ref()) else {
        let of_image = |image| Prediction::of_image(image, platform, matrix, images);
        return service.image.as_ref().map_or(Prediction::unknown(matrix), of_image);
    };
    match dockerfile_text(build, &mut subject.files) {
        Ok(Ok(text)) => {
            let only_platform = build.platforms.first().filter(|_| build.platforms.len() == 1);
            let inputs = BuildInputs {
                context: build.context.as_deref(),
                arguments: &build.args,
                target: build.target.as_ref(),
                platform: platform.or(only_platform),
                named_contexts: &build.additional_contexts,
            };
            return Prediction::of_dockerfile(&text, &inputs, matrix, images);
        }
        Ok(Err(gap)) => subject.gaps.push(gap),
        Err(error) => collected.add_error(error),
    }
    Prediction::unknown(matrix)
}

/// The inner error is a gap: the Dockerfile is not at hand, which is no fault of the project's.
fn dockerfile_text(build: &Build, files: &mut Vec<PathBuf>) -> Result<Result<Excerpt, String>> {
    let path = match &build.dockerfile {
        Dockerfile::Inline(text) => return Ok(Ok(Excerpt::of_value(text))),
        Dockerfile::Remote => {
            return Ok(Err("its build context is remote, and is not fetched".into()));
        }
        Dockerfile::Path(path) => path,
    };
    // Docker falls back on the name in lower case.
    let lower = path.ends_with("Dockerfile").then(|| path.with_file_name("dockerfile"));
    let Some(found) = [path.value.clone()].into_iter().chain(lower).find(|path| path.exists())
    else {
        return Ok(Err(format!(
            "{} is absent, so what the image holds is unknown",
            paths::shown(path)
        )));
    };
    let file = SourceFile::read(&found);
    files.push(found);
    Ok(Ok(Excerpt::of_file(&file?)))
}

/// Whether the project offers the same service with a GPU: another service, perhaps in a profile,
/// or another compose file beside this one. Then this one is meant for the CPU.
fn has_gpu_twin(project: &Project, service: &Service) -> bool {
    let recipe = |service: &Service| {
        let path = dockerfile_path(service).map(|path| path.display().to_string());
        path.or(service.image.as_ref().map(|image| image.value.clone()))
    };
    let mut others = project.services.iter().chain(&project.inactive);
    if others.any(|other| other.launch.gpu_request().is_some() && recipe(other) == recipe(service))
    {
        return true;
    }
    let folder = project.files.first().and_then(|file| file.parent()?.read_dir().ok());
    let beside = folder
        .into_iter()
        .flatten()
        .flatten()
        .filter(|entry| compose::is_compose_name(&entry.file_name().to_string_lossy()));
    beside.map(|entry| entry.path()).filter(|path| !project.files.contains(path)).any(|path| {
        SourceFile::read(&path).is_ok_and(|file| {
            file.text.contains(&service.name)
                && ["nvidia", "gpus:", "[gpu"].iter().any(|word| file.text.contains(word))
        })
    })
}

/// A Dockerfile that no service builds. Its folder stands in for the context.
pub fn lone_dockerfile(path: &Path, matrix: &Matrix) -> Result<Collected> {
    let context = paths::absolute(path.parent().unwrap_or(path));
    Ok(built_plainly(&SourceFile::read(path)?, Some(&context), matrix))
}

/// The image of a Dockerfile that is in no file.
pub fn written_out(dockerfile: &str, matrix: &Matrix) -> Subject {
    built_plainly(&SourceFile::in_memory("Dockerfile", dockerfile), None, matrix).subjects.remove(0)
}

fn built_plainly(
    file: &std::sync::Arc<SourceFile>,
    context: Option<&Path>,
    matrix: &Matrix,
) -> Collected {
    let inputs = BuildInputs {
        context,
        arguments: &Variables::new(),
        target: None,
        platform: None,
        named_contexts: &BTreeMap::new(),
    };
    let subject = lone(SubjectKind::Dockerfile, file);
    Collected::of(
        subject,
        Prediction::of_dockerfile(&Excerpt::of_file(file), &inputs, matrix, NO_LOOKUP),
    )
}

/// A requirements, project or lock file that no Dockerfile installs.
pub fn lone_requirements(path: &Path, matrix: &Matrix) -> Result<Collected> {
    let file = SourceFile::read(path)?;
    let prediction = Prediction::of_requirements(&file, matrix).ok_or_else(|| {
        Error::new(format!("cannot tell from its name what kind of file {} is", file.name))
            .help("lint reads compose files (.yaml), Dockerfiles, requirements (.txt), environment.yml, pyproject.toml, uv.lock and poetry.lock")
    })?;
    Ok(Collected::of(lone(SubjectKind::Requirements, &file), prediction))
}

fn lone(kind: SubjectKind, file: &std::sync::Arc<SourceFile>) -> Subject {
    let files = vec![paths::absolute(&file.path)];
    Subject { files, ..Subject::new(kind, &file.name, file.span(0..0)) }
}
