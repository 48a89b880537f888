//! Balls meeting each other: as a pair, or as a cluster if the impact can reach any more.

use super::Simulation;
use crate::maths::{greater, lesser};
use crate::physics::{
    Ball,
    cluster::{self, Link, MAX_MEMBERS, MIN_SPEED},
    detect::overlap,
    event::Cause,
    respond::collide_balls,
};

/// About how many events follow from each contact in a cluster.
const EVENTS_PER_LINK: usize = 6;

impl Simulation {
    #[inline(never)]
    pub(super) fn collide(&mut self, first: usize, second: usize) {
        let (mut a, mut b) = (self.ball(first), self.ball(second));
        self.incoming = [a.velocity, b.velocity];
        if let Some(lodged) = [first, second].into_iter().find(|&ball| self.bodies[ball].contact.is_lodged()) {
            self.incoming[0] = self.ball(lodged).velocity;
            return self.leave_play(lodged, self.ball(lodged), None);
        }
        let contact =
            self.bodies[first].contact.note(self.time, &a).longer(self.bodies[second].contact.note(self.time, &b));
        let pushed = self.pushed.take().filter(|&(_, until)| self.time <= until).map(|(ball, _)| ball);
        let (mass_ratio, restitution) =
            (greater(a.mass, b.mass) / lesser(a.mass, b.mass), self.restitution([first, second], pushed));
        let release = contact.release(mass_ratio, restitution, &self.physics);
        // Worked out before it is known to be wanted, so that it goes on while the neighbours are looked for.
        let closing = collide_balls(&mut a, &mut b, restitution, &self.physics, release);
        if self.physics.soft_contacts
            && !contact.is_jammed()
            && let Some(reach) = self.reach_to_others(first, &a, second, &b, closing)
            && self.collide_cluster([first, second], reach, pushed)
        {
            return;
        }
        self.restart(first, a, Some(second));
        self.restart(second, b, Some(first));
        self.predict(second);
        self.conclude(first, Cause::impact(second, b.position.x - a.position.x), closing);
    }

    /// A ball that the tip is still pushing does not rebound.
    fn restitution(&self, pair: [usize; 2], pushed: Option<usize>) -> f64 {
        if pushed.is_some_and(|ball| pair.contains(&ball)) { 0.0 } else { self.physics.ball_restitution }
    }

    /// The widest gap that a pair's impact can close, in metres, if any third ball is that near.
    fn reach_to_others(&mut self, first: usize, a: &Ball, second: usize, b: &Ball, closing: f64) -> Option<f64> {
        let (span, radius) = (a.radius + b.radius, greater(a.radius, b.radius));
        if closing < MIN_SPEED {
            return None;
        }
        let (reach, mut is_crowded) = (cluster::reach(radius, closing), false);
        let (bodies, time) = (&self.bodies, self.time);
        let (centre, metres) = (a.position.midpoint(b.position), span / 2.0 + radius + reach);
        self.schedule.for_each_near([first, second], centre, metres, |other| {
            let other = bodies[other].motion.course_at(time);
            is_crowded |= is_near(a, &other, reach) | is_near(b, &other, reach);
        });
        is_crowded.then_some(reach)
    }

    /// Says whether more than the pair took part. If not, nothing has changed.
    #[inline(never)]
    fn collide_cluster(&mut self, pair: [usize; 2], reach: f64, pushed: Option<usize>) -> bool {
        let (members, mut balls, mut links) = self.gather(pair, reach, pushed);
        let incoming: Vec<_> = balls.iter().map(|ball| ball.velocity).collect();
        if links.len() < 2 || !cluster::collide(&mut balls, &mut links, &self.physics, self.film.as_deref_mut()) {
            return false;
        }
        // Each member that was pushed, and the first ball that it was linked to.
        let mut partners = vec![None; members.len()];
        for &Link { ends: [a, b], .. } in links.iter().rev() {
            (partners[a], partners[b]) = (Some(members[b]), Some(members[a]));
        }
        let moved = || partners.iter().enumerate().filter_map(|(member, partner)| Some((member, (*partner)?)));
        for (member, partner) in moved() {
            if member >= pair.len() {
                self.bodies[members[member]].contact.note(self.time, &balls[member]);
            }
            self.restart(members[member], balls[member], Some(partner));
        }
        for (member, _) in moved() {
            self.predict(members[member]);
        }

        let energy = self.energy();
        self.unreported.reserve(links.len());
        self.events.reserve(EVENTS_PER_LINK * links.len());
        for link in links.iter().rev() {
            let [a, b] =
                if members[link.ends[0]] < members[link.ends[1]] { link.ends } else { [link.ends[1], link.ends[0]] };
            let cause = Cause::impact(members[b], balls[b].position.x - balls[a].position.x);
            let event = self.count_event(members[a], cause, link.push / (1.0 + link.restitution), energy);
            self.unreported.push((event, [incoming[a], incoming[b]]));
        }
        self.report_next()
    }

    /// Every ball that a pair's impact can spread to, nearest first, and the links between them.
    fn gather(&mut self, pair: [usize; 2], reach: f64, pushed: Option<usize>) -> (Vec<usize>, Vec<Ball>, Vec<Link>) {
        let (mut members, mut balls) = (Vec::with_capacity(16), Vec::with_capacity(16));
        for index in pair {
            self.bodies[index].contact.member = members.len() as u8;
            members.push(index);
            balls.push(self.ball(index));
        }
        let (mut links, mut near) = (Vec::with_capacity(32), Vec::with_capacity(16));
        links.push(Link::new(&balls, [0, 1], self.restitution(pair, pushed)));
        let mut member = 0;
        while let Some(&Ball { position, radius, .. }) = balls.get(member) {
            near.clear();
            self.schedule.for_each_near([members[member]; 2], position, radius + reach, |other| near.push(other));
            for &index in &near {
                let mut other = usize::from(self.bodies[index].contact.member);
                if members.get(other) != Some(&index) {
                    let ball = self.ball(index);
                    if members.len() == MAX_MEMBERS || overlap(&balls[member], &ball) <= -reach {
                        continue;
                    }
                    other = members.len();
                    self.bodies[index].contact.member = other as u8;
                    members.push(index);
                    balls.push(ball);
                } else if other < member.max(pair.len()) || overlap(&balls[member], &balls[other]) <= -reach {
                    continue;
                }
                links.push(Link::new(&balls, [member, other], self.restitution([members[member], index], pushed)));
            }
            member += 1;
        }
        (members, balls, links)
    }
}

/// Whether the gap between two balls is under some metres, seen from above.
fn is_near(a: &Ball, b: &Ball, metres: f64) -> bool {
    let reach = a.radius + b.radius + metres;
    a.position.distance_squared(b.position) < reach * reach
}
