//! The pars that built-in levels had in earlier releases. A win keeps the medal that it earned.

use super::level_key::LevelKey;
use crate::level::Level;

struct FormerPars {
    /// It spares working out the digest of every other level.
    title: &'static str,
    digest: &'static str,
    /// Each that was released, the oldest first.
    pars: &'static [u32],
}

/// Before a released par is made harder, it is added here. Nothing is ever taken out or reordered,
/// since stored wins refer to a par by its place.
const FORMER_PARS: &[FormerPars] = &[
    FormerPars {
        title: "The Dark Lighthouse",
        digest: "108fe0c35dd663b62e5b438fda5dcebd",
        pars: &[4362],
    },
    FormerPars {
        title: "The Ministry of Ascent",
        digest: "8269e60ca30ef7c0e6e996bb811b22f2",
        pars: &[37571],
    },
];

fn former_pars(level: &Level) -> &'static [u32] {
    let mut namesakes = FORMER_PARS.iter().filter(|it| it.title == level.title());
    let own = namesakes.find(|it| it.digest == LevelKey::of(level).0);
    own.map_or(&[], |it| it.pars)
}

/// How often the level's par has been made harder.
pub fn par_raises(level: &Level) -> usize {
    let former = former_pars(level).iter();
    former.take_while(|&&par| Some(par) != level.par()).count()
}

/// The level's par after so many raises.
pub fn par_after(level: &Level, raises: usize) -> Option<u32> {
    former_pars(level).get(raises).copied().or(level.par())
}
