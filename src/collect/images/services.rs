//! A compose project, with what the daemon and registries know of its images.

use std::cell::RefCell;
use std::thread;

use super::{Image, Images, Lookup};
use crate::collect::compose::{Dockerfile, Project, Service};
use crate::collect::project::{self, Collected};
use crate::error::Result;
use crate::matrix::Matrix;
use crate::model::{Built, Fact, ImageRef, Stack, Subject};

fn platform(service: &Service) -> Option<&str> {
    service.launch.platform.as_ref().map(|platform| platform.as_str())
}

/// Whether the project builds an image of this name, which no registry then needs to have.
fn builds(project: &Project, name: &str) -> bool {
    let key = |name: &str| {
        let image = ImageRef::parse(name)?;
        Some((image.effective_tag().map(String::from), image.registry, image.repository))
    };
    let mut builders =
        project.services.iter().chain(&project.inactive).filter(|s| s.build.is_some());
    builders.any(|service| key(&built_name(project, service)) == key(name))
}

fn built_name(project: &Project, service: &Service) -> String {
    let default = || format!("{}-{}", project.name, service.name).to_lowercase();
    service.image.as_ref().map_or_else(default, |image| image.value.clone())
}

impl Images<'_> {
    pub fn project(&self, project: &Project, matrix: &Matrix) -> Collected {
        let pulled =
            |service: &&Service| service.image.as_ref().is_some_and(|name| !builds(project, name));
        thread::scope(|scope| {
            for service in project.services.iter().filter(pulled) {
                scope.spawn(|| self.find(&built_name(project, service), platform(service)));
            }
        });
        let failed = RefCell::new(Vec::new());
        let mut collected = project::collect(project, matrix, &|name, platform| {
            // A name with an unset variable in it is not the one that Compose would use.
            if builds(project, name) || name.doubt.is_some() {
                return None;
            }
            match self.find(name, platform) {
                Lookup::Found(image) => return Some(image.config().stack(name)),
                lookup => failed.borrow_mut().push((name.clone(), lookup)),
            }
            None
        });
        let failed = failed.into_inner();
        thread::scope(|scope| {
            let pairs = project.services.iter().zip(&mut collected.subjects);
            let readers: Vec<_> = pairs
                .map(|(service, subject)| {
                    note_failures(service, subject, &failed);
                    scope.spawn(|| self.complete(project, service, subject))
                })
                .collect();
            let outcomes = readers
                .into_iter()
                .map(|reader| reader.join().unwrap_or_else(|p| std::panic::resume_unwind(p)));
            collected.errors.extend(outcomes.filter_map(Result::err));
        });
        collected
    }

    fn complete(&self, project: &Project, service: &Service, subject: &mut Subject) -> Result<()> {
        let name = built_name(project, service);
        if self.daemon.is_none() && !self.deep
            || service.image.as_ref().is_some_and(|name| name.doubt.is_some())
        {
            return Ok(());
        }
        if !builds(project, &name) {
            if let Lookup::Found(image) = self.find(&name, platform(service)) {
                let is_wanted =
                    matches!(*image, Image::Local(_)) || service.launch.gpu_request().is_some();
                is_wanted.then(|| self.read_files(&image, &name, subject)).transpose()?;
            }
            return Ok(());
        }
        // Unless told to, Compose does not rebuild an image that exists.
        let is_reused = service.pull_policy.as_deref() != Some("build");
        match self.local(&name, platform(service))?.filter(|_| is_reused) {
            Some(image) => self.read_built(&image, name, subject),
            None => Ok(()),
        }
    }

    /// Sets the built image's own facts in the place of those that its recipe predicts.
    fn read_built(&self, image: &Image, name: String, subject: &mut Subject) -> Result<()> {
        let (recipe, said) = (subject.stack.clone(), image.config().stack(&name));
        let mut environment = said.environment;
        for (variable, value) in &mut environment {
            if let Some(written) =
                recipe.environment.get(variable).filter(|written| written.value == value.value)
            {
                *value = written.clone();
            }
        }
        subject.stack = Stack {
            environment,
            entrypoint: said.entrypoint,
            command: said.command,
            working_dir: said.working_dir,
            cpu: said.cpu,
            toolkit: said.toolkit,
            cudnn: said.cudnn,
            ..recipe.clone()
        };
        if !self.read_files(image, &name, subject)? {
            subject.stack = recipe;
            return Ok(());
        }
        let newer_file = image.config().created.and_then(|created| changed_since(&recipe, created));
        subject.built = Some(Box::new(Built { name, recipe, newer_file }));
        Ok(())
    }
}

/// The first of the recipe's files that was saved after the image was built.
fn changed_since(recipe: &Stack, created: u64) -> Option<Fact<()>> {
    let packages = recipe.packages.values().map(|package| package.with(()));
    let mut facts = packages.chain(recipe.toolkit.present().map(|toolkit| toolkit.with(())));
    facts.find(|fact| {
        let saved =
            fact.origin.span().and_then(|span| span.file.path.metadata().ok()?.modified().ok());
        saved
            .and_then(|at| at.duration_since(std::time::UNIX_EPOCH).ok())
            .is_some_and(|at| at.as_secs() > created)
    })
}

fn note_failures(service: &Service, subject: &mut Subject, failed: &[(Fact<String>, Lookup)]) {
    let dockerfile = service.build.as_ref().and_then(|build| match &build.dockerfile {
        Dockerfile::Path(path) => Some(&path.value),
        _ => None,
    });
    let is_its = |name: &Fact<String>| {
        service.image.as_ref() == Some(name)
            || dockerfile
                .is_some_and(|path| name.origin.span().is_some_and(|span| span.file.path == *path))
    };
    let matters = service.launch.gpu_request().is_some();
    for (name, lookup) in failed.iter().filter(|(name, _)| is_its(name)) {
        match lookup {
            Lookup::Unpublished if !subject.unpublished_images.contains(name) => {
                subject.unpublished_images.push(name.clone())
            }
            Lookup::Unknown(error) if matters && !subject.gaps.contains(&error.message) => {
                subject.gaps.push(error.message.clone())
            }
            _ => {}
        }
    }
}
