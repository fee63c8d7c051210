//! Which CUDA libraries the loader will pick, as far as a recipe shows it.

use super::files;
use super::machine::{Machine, SYSTEM_FOLDER, TOOLKIT_FOLDER, soname};
use crate::collect::shell::{UNKNOWN, Word};
use crate::matrix::{Framework, FrameworkBuild, Matrix};
use crate::model::{Channel, Fact, Library, LibraryLoad, Package, Provider, Stack, Version};

const DRIVER: &str = "libcuda.so.1";

pub struct Loader<'a> {
    pub machine: &'a Machine,
    /// With its packages and what the matrix implies about them.
    pub stack: &'a Stack,
    pub library_path: Option<&'a Word>,
    pub matrix: &'a Matrix,
}

impl Loader<'_> {
    pub fn predict(&self) -> Vec<Fact<LibraryLoad>> {
        let mut loads: Vec<_> =
            self.driver().into_iter().chain(self.shadowed_wheel_libraries()).collect();
        for package in
            self.stack.packages.values().filter(|package| package.channel != Channel::Custom)
        {
            let Some(framework) = self.matrix.framework(&package.name) else { continue };
            if let Some(build) =
                framework.build_of(package).filter(|build| !build.is_pulled_by(package))
            {
                loads.extend(
                    framework.loads.iter().filter_map(|library| {
                        self.for_framework(package, framework, build, library)
                    }),
                );
            }
        }
        loads
    }

    fn folders(&self) -> impl Iterator<Item = &str> {
        self.library_path
            .into_iter()
            .flat_map(|path| path.split(':'))
            .map(|folder| folder.trim_end_matches('/'))
    }

    fn load(
        &self,
        soname: &str,
        needed_by: &str,
        found: Option<Library>,
        others: Vec<Library>,
    ) -> LibraryLoad {
        let listed = self
            .folders()
            .filter(|folder| !folder.is_empty())
            .map(|folder| format!("LD_LIBRARY_PATH {}", folder.replace(UNKNOWN, "…")));
        let searched = listed.chain(["ld.so.cache".into()]).collect();
        LibraryLoad {
            soname: soname.into(),
            needed_by: needed_by.into(),
            at_import: false,
            found,
            others,
            searched,
        }
    }

    fn driver(&self) -> Option<Fact<LibraryLoad>> {
        let user = self
            .stack
            .cuda_users()
            .first()
            .map_or("the workload".into(), |(package, _)| package.name.clone());
        let held =
            |provider| self.machine.libraries.iter().find(|library| library.provider == provider);
        let on_path = self.folders().find_map(|folder| {
            let path = self.library_path?;
            let library = |provider, version| Library {
                path: files::join(folder, DRIVER),
                soname: DRIVER.into(),
                version,
                provider,
            };
            let linked = held(Provider::Stub).filter(|stub| {
                Provider::of_folder(files::parent(&stub.path)) == Provider::of_folder(folder)
            });
            match Provider::of_folder(folder) {
                Some(Provider::Compat) => Some(path.with(library(
                    Provider::Compat,
                    Some(self.stack.compat_driver.present()?.value.clone()),
                ))),
                Some(_) if linked.is_some() => Some(path.with(library(Provider::Stub, None))),
                Some(_) if self.stack.nvcc.present().is_some() => {
                    Some(path.with(library(Provider::Stub, None)).doubted(Some(
                        "the stub is named libcuda.so, which only some programs ask for",
                    )))
                }
                _ => {
                    held(Provider::Stub).filter(|stub| files::parent(&stub.path) == folder).cloned()
                }
            }
        });
        // The runtime mounts the host's libraries in the system's folder and in /usr/local/nvidia.
        let position =
            |test: &dyn Fn(&str) -> bool| self.folders().position(test).unwrap_or(usize::MAX);
        let is_first = position(&|folder| Provider::of_folder(folder).is_some())
            <= position(&|folder| folder == SYSTEM_FOLDER || folder == "/usr/lib64");
        let baked = || {
            Some(
                held(Provider::BakedDriver)?
                    .clone()
                    .doubted(Some("which copy wins depends on both versions")),
            )
        };
        let found = on_path.filter(|_| is_first).or_else(baked)?;
        Some(found.with(self.load(DRIVER, &user, Some(found.value.clone()), Vec::new())))
    }

    /// torch's own libraries find one another by name, so `LD_LIBRARY_PATH` can slip in the toolkit's.
    fn shadowed_wheel_libraries(&self) -> Vec<Fact<LibraryLoad>> {
        let wheel = self
            .stack
            .torch()
            .filter(|torch| matches!(torch.channel, Channel::PyPi | Channel::TorchIndex));
        let (Some(torch), Some(path)) = (wheel, self.library_path) else { return Vec::new() };
        let shadowed = self
            .matrix
            .exposed_libraries()
            .iter()
            .filter(|row| row.concerns(torch))
            .filter_map(|row| {
                let own =
                    if row.soname.contains("cudnn") { torch.cudnn.clone() } else { torch.cuda() }?;
                let system =
                    self.machine.libraries.iter().find(|library| library.soname == row.soname)?;
                let is_its = |folder: &str| match files::parent(&system.path) {
                    TOOLKIT_FOLDER => {
                        folder.starts_with("/usr/local/cuda")
                            && (folder.ends_with("/lib64") || folder.ends_with("linux/lib"))
                    }
                    other => folder == other,
                };
                let first = self.folders().find(|folder| {
                    is_its(folder) || folder.contains("-packages") || folder.contains(UNKNOWN)
                })?;
                let copy = Library {
                    path: "torch's own copy".into(),
                    soname: row.soname.clone(),
                    version: Some(own.value.clone()),
                    provider: Provider::Package,
                };
                let load = LibraryLoad {
                    at_import: row.at_import,
                    ..self.load(&row.soname, "torch", Some(system.value.clone()), vec![copy])
                };
                is_its(first).then(|| {
                    path.with(load).doubted(torch.doubt.clone()).doubted(system.doubt.clone())
                })
            });
        shadowed.collect()
    }

    fn for_framework(
        &self,
        package: &Fact<Package>,
        framework: &Framework,
        build: &FrameworkBuild,
        library: &str,
    ) -> Option<Fact<LibraryLoad>> {
        let cuda = build.cuda.as_ref()?;
        let major = if library == "cudnn" { build.cudnn.as_ref()?.major() } else { cuda.major() };
        let wanted = soname(library, major);
        // Once torch is imported, its libraries serve every other package too.
        let in_torch = self
            .stack
            .torch()
            .map(|torch| if library == "cudnn" { torch.cudnn.clone() } else { torch.cuda() });
        let is_cpu_torch = self.stack.torch().is_some_and(|torch| {
            torch.variant.as_ref().is_some_and(|variant| variant.cuda().is_none())
        });
        if !is_cpu_torch
            && in_torch.as_ref().is_some_and(|version| {
                version.as_ref().is_none_or(|version| version.major() == major)
            })
        {
            return None;
        }
        let is_foreign = |folder: &str| {
            !folder.is_empty()
                && !["/usr/local/nvidia", "/usr/local/cuda", "/usr/lib", "/lib"]
                    .iter()
                    .any(|known| folder.starts_with(known))
        };
        let wheel = self.wheel(library, major);
        let names_wheel = |folder: &str| {
            !folder.contains("/nvidia/") || folder.contains(library) || folder.contains(UNKNOWN)
        };
        if self.folders().any(|folder| is_foreign(folder) && names_wheel(folder))
            || wheel.is_some() && !build.pulling_extras.is_empty()
        {
            return None;
        }
        let family = format!("lib{library}.so");
        let (same, mut others): (Vec<_>, Vec<_>) = self
            .machine
            .libraries
            .iter()
            .filter(|held| held.soname.starts_with(&family))
            .cloned()
            .partition(|held| held.soname == wanted);
        let found = same.into_iter().next();
        let doubt = match &found {
            Some(found) => found.doubt.clone(),
            // vLLM's only library is torch's, which is known without the image.
            None if framework.at_import
                && in_torch.is_some()
                && self.machine.lists_all_libraries.is_none() =>
            {
                Some("the image may hold that library too".into())
            }
            None => self.machine.lists_all_libraries.as_ref()?.doubt.clone(),
        };
        let doubt = doubt.or(wheel
            .as_ref()
            .filter(|_| found.is_none())
            .map(|_| "the program may load that package's copy itself".into()));
        others.extend(wheel);
        let load = self.load(
            &wanted,
            &package.name,
            found.map(|found| found.value),
            others.into_iter().map(|other| other.value).collect(),
        );
        Some(package.implies(LibraryLoad { at_import: framework.at_import, ..load }).doubted(doubt))
    }

    /// NVIDIA's own Python package of the library, if it is installed and may be of this major.
    fn wheel(&self, library: &str, major: u32) -> Option<Fact<Library>> {
        let part = if library == "cudart" { "runtime" } else { library };
        let package =
            self.stack.packages.values().find(|package| {
                package.name.starts_with("nvidia-") && package.name.contains(part)
            })?;
        let version =
            package.version.as_ref().and_then(|version| Version::leading(&version.to_string()));
        let soname = soname(library, version.as_ref().map_or(major, Version::major));
        Some(package.with(Library {
            path: format!("site-packages/nvidia/{library}/lib/{soname}"),
            soname,
            version,
            provider: Provider::Package,
        }))
    }
}
