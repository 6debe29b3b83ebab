use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A tile's column and row, from 0 at the top left. In JSON it is `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    x: u8,
    y: u8,
}

impl Point {
    /// The point in column `x` and row `y`.
    #[inline]
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// The column.
    #[inline]
    pub const fn x(self) -> u8 {
        self.x
    }

    /// The row.
    #[inline]
    pub const fn y(self) -> u8 {
        self.y
    }
}

impl Serialize for Point {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.x, self.y].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Point {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <[u8; 2]>::deserialize(deserializer).map(|[x, y]| Self { x, y })
    }
}
