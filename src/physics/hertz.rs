//! Hertz's force, integrated through the few milliseconds in which a cluster of balls is squashed.
//!
//! Only the contacts are stepped: how far each is squashed, and how fast it closes. They lie side by side in single
//! precision, so each step is a few vector operations. Speeds are shares of the fastest closing speed, and each
//! squash is a share of what that speed would give its two balls alone.

use glam::Vec4;

use crate::maths::bits;

/// Contacts are stepped in groups of this many.
const LANES: usize = 4;
/// As many groups as fit in the registers: enough for a whole rack.
const GROUPS: usize = 8;
const BLOCK: usize = GROUPS * LANES;
type Block = [Vec4; GROUPS];

/// Two balls alone are in contact for this long, in their greatest squash over their closing speed.
pub(super) const CONTACT_TIME: f64 = 2.943;
/// The pulse has passed once no step changes any closing speed by this much.
const FADED: f32 = 2e-4;
const MAX_STEPS: usize = 2000;

/// One contact, before the first step.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spring {
    /// Negative for a gap.
    pub squash: f64,
    pub closing: f64,
    /// How much the squash grows in one step at full speed.
    pub stride: f64,
    pub restitution: f64,
}

#[derive(Clone, Copy, Debug, Default)]
struct Group {
    squash: Vec4,
    stride: Vec4,
    /// The share of the force that is given back while the balls part.
    give: Vec4,
    push: Vec4,
    total: Vec4,
}

pub(super) struct Springs {
    groups: Vec<Group>,
    /// For each block of contacts: how fast they close, and a bit for each that pushed in the last step.
    blocks: Vec<(Block, u32)>,
    /// For each contact, a row of blocks: what a push there takes off their closing speeds.
    coupling: Vec<Block>,
}

impl Springs {
    pub fn new(springs: impl ExactSizeIterator<Item = Spring>) -> Self {
        let count = springs.len();
        let mut groups = vec![Group::default(); count.div_ceil(LANES)];
        let mut blocks = vec![(Block::default(), 0); count.div_ceil(BLOCK)];
        for (index, spring) in springs.enumerate() {
            let (group, lane) = (&mut groups[index / LANES], index % LANES);
            group.squash.as_mut()[lane] = spring.squash as f32;
            group.stride.as_mut()[lane] = spring.stride as f32;
            group.give.as_mut()[lane] = (spring.restitution * spring.restitution) as f32;
            blocks[index / BLOCK].0[index % BLOCK / LANES].as_mut()[lane] = spring.closing as f32;
        }
        Self { groups, coupling: vec![Block::default(); count * blocks.len()], blocks }
    }

    /// Has each unit of push at one contact take a share off the closing speed at another, or at itself.
    #[inline(always)]
    pub fn couple(&mut self, pushed: usize, affected: usize, share: f64) {
        let block = &mut self.coupling[pushed * self.blocks.len() + affected / BLOCK];
        block[affected % BLOCK / LANES].as_mut()[affected % LANES] = share as f32;
    }

    /// Steps until the pulse has passed, showing each step to `watch`.
    #[inline(never)]
    pub fn run(&mut self, mut watch: impl FnMut(&Self)) {
        for _ in 0..MAX_STEPS {
            let mut hardest = Vec4::ZERO;
            for (groups, (closing, loaded)) in self.groups.chunks_mut(GROUPS).zip(&mut self.blocks) {
                *loaded = groups.iter_mut().zip(&*closing).enumerate().fold(0, |loaded, (index, (group, &closing))| {
                    group.step(closing);
                    hardest = hardest.max(group.push);
                    loaded | group.push.cmpgt(Vec4::ZERO).bitmask() << (LANES * index)
                });
            }
            for block in 0..self.blocks.len() {
                self.blocks[block].0 = self.pushed(block);
            }
            watch(self);
            if hardest.cmple(Vec4::splat(FADED)).all() {
                return;
            }
        }
    }

    /// A block's closing speeds after the last step's pushes.
    #[inline(always)]
    fn pushed(&self, block: usize) -> Block {
        let mut closing = self.blocks[block].0;
        for (first, &(_, loaded)) in self.blocks.iter().enumerate() {
            for contact in bits(loaded).map(|bit| first * BLOCK + bit) {
                let (push, shares) = (self.push(contact), &self.coupling[contact * self.blocks.len() + block]);
                closing = std::array::from_fn(|group| closing[group] - shares[group] * push);
            }
        }
        closing
    }

    /// What the last step took off a contact's closing speed.
    #[inline(always)]
    pub fn push(&self, contact: usize) -> f32 {
        self.groups[contact / LANES].push.as_ref()[contact % LANES]
    }

    /// What all the steps did.
    pub fn total_push(&self, contact: usize) -> f64 {
        self.groups[contact / LANES].total.as_ref()[contact % LANES].into()
    }
}

impl Group {
    #[inline(always)]
    fn step(&mut self, closing: Vec4) {
        self.squash += closing * self.stride;
        let squash = self.squash.max(Vec4::ZERO);
        let loading = 1.25 * self.stride * squash * squash.map(f32::sqrt);
        // The force drops to its share for parting as the closing stops, and so never overshoots a dead contact.
        self.push = loading.min(self.give * loading + 0.5 * closing.max(Vec4::ZERO));
        self.total += self.push;
    }
}
