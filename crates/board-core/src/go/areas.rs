use super::{Board, Color, point_set::PointSet};

/// A board divided into living stones, dead stones, territory and neutral points.
#[derive(Clone, Debug)]
pub(super) struct Areas {
    whole: PointSet,
    living: [PointSet; 2],
    dead: [PointSet; 2],
    territory: [PointSet; 2],
}

impl Areas {
    /// Every chain with a stone among `marked` is dead.
    pub fn new(board: &Board, marked: PointSet) -> Self {
        let stones = Color::ALL.map(|color| board.grid().stones(color));
        let dead = stones.map(|stones| (marked & stones).flood(stones));
        let living = [stones[0] - dead[0], stones[1] - dead[1]];
        let whole = PointSet::whole(board.size());
        let open = whole - living[0] - living[1];
        let [black, white] = living.map(|stones| (stones.grown() & open).flood(open));
        Self { whole, living, dead, territory: [black - white, white - black] }
    }

    /// Makes neutral `points` the territory of `color`.
    pub fn award(&mut self, color: Color, points: PointSet) {
        let points = points & self.neutral();
        self.territory[color as usize] |= points;
    }

    pub fn whole(&self) -> PointSet {
        self.whole
    }

    pub fn living(&self, color: Color) -> PointSet {
        self.living[color as usize]
    }

    pub fn dead(&self, color: Color) -> PointSet {
        self.dead[color as usize]
    }

    /// The points, empty or under dead stones, that reach only living stones of `color`.
    pub fn territory(&self, color: Color) -> PointSet {
        self.territory[color as usize]
    }

    /// Living stones and territory.
    pub fn area(&self, color: Color) -> PointSet {
        self.living(color) | self.territory(color)
    }

    /// The points that are in neither player's area.
    pub fn neutral(&self) -> PointSet {
        self.whole - self.area(Color::Black) - self.area(Color::White)
    }
}
