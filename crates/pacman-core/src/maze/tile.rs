/// What a tile is, apart from whoever stands on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// Nobody passes.
    Wall,
    /// A cage door, which only ghosts pass.
    Door,
    /// Bare floor.
    Floor,
    /// Floor with a pellet.
    Pellet,
    /// Floor with a big pellet.
    BigPellet,
}

impl Tile {
    /// The tile's character in a maze file.
    pub const fn symbol(self) -> char {
        match self {
            Self::Wall => '%',
            Self::Door => '-',
            Self::Floor => ' ',
            Self::Pellet => '.',
            Self::BigPellet => 'o',
        }
    }

    #[inline]
    pub(crate) const fn is_food(self) -> bool {
        matches!(self, Self::Pellet | Self::BigPellet)
    }

    pub(crate) const fn admits_pacman(self) -> bool {
        !matches!(self, Self::Wall | Self::Door)
    }
}
