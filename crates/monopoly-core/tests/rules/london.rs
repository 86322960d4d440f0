//! The squares of the London board that the stories visit.

use monopoly_core::Square;

pub(crate) const GO: Square = Square::new(0);
pub(crate) const OLD_KENT_ROAD: Square = Square::new(1);
pub(crate) const FIRST_CHEST: Square = Square::new(2);
pub(crate) const WHITECHAPEL_ROAD: Square = Square::new(3);
pub(crate) const INCOME_TAX: Square = Square::new(4);
pub(crate) const KINGS_CROSS: Square = Square::new(5);
pub(crate) const THE_ANGEL: Square = Square::new(6);
pub(crate) const FIRST_CHANCE: Square = Square::new(7);
pub(crate) const EUSTON_ROAD: Square = Square::new(8);
pub(crate) const PENTONVILLE_ROAD: Square = Square::new(9);
pub(crate) const JAIL: Square = Square::new(10);
pub(crate) const PALL_MALL: Square = Square::new(11);
pub(crate) const ELECTRIC_COMPANY: Square = Square::new(12);
pub(crate) const NORTHUMBERLAND_AVENUE: Square = Square::new(14);
pub(crate) const MARYLEBONE: Square = Square::new(15);
pub(crate) const BOW_STREET: Square = Square::new(16);
pub(crate) const MARLBOROUGH_STREET: Square = Square::new(18);
pub(crate) const VINE_STREET: Square = Square::new(19);
pub(crate) const FREE_PARKING: Square = Square::new(20);
pub(crate) const STRAND: Square = Square::new(21);
pub(crate) const FLEET_STREET: Square = Square::new(23);
pub(crate) const TRAFALGAR_SQUARE: Square = Square::new(24);
pub(crate) const FENCHURCH_STREET: Square = Square::new(25);
pub(crate) const WATER_WORKS: Square = Square::new(28);
pub(crate) const GO_TO_JAIL: Square = Square::new(30);
pub(crate) const REGENT_STREET: Square = Square::new(31);
pub(crate) const BOND_STREET: Square = Square::new(34);
pub(crate) const LIVERPOOL_STREET: Square = Square::new(35);
pub(crate) const LAST_CHANCE: Square = Square::new(36);
pub(crate) const PARK_LANE: Square = Square::new(37);
pub(crate) const SUPER_TAX: Square = Square::new(38);
pub(crate) const MAYFAIR: Square = Square::new(39);

pub(crate) const BROWN: [Square; 2] = [OLD_KENT_ROAD, WHITECHAPEL_ROAD];
pub(crate) const LIGHT_BLUE: [Square; 3] = [THE_ANGEL, EUSTON_ROAD, PENTONVILLE_ROAD];
pub(crate) const DARK_BLUE: [Square; 2] = [PARK_LANE, MAYFAIR];
pub(crate) const STATIONS: [Square; 4] =
    [KINGS_CROSS, MARYLEBONE, FENCHURCH_STREET, LIVERPOOL_STREET];
pub(crate) const UTILITIES: [Square; 2] = [ELECTRIC_COMPANY, WATER_WORKS];
pub(crate) const ORANGE: [Square; 3] = [BOW_STREET, MARLBOROUGH_STREET, VINE_STREET];
