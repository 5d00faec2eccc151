//! Spanish, in which the game is picas y fijas, toros y vacas, or muertos y heridos.

use super::{Label::*, Language, Meaning::*};

#[rustfmt::skip]
pub(super) const TABLE: Language = Language {
    numerals: &[
        "cero", "uno", "dos", "tres", "cuatro", "cinco", "seis", "siete", "ocho", "nueve",
        "diez",
    ],
    words: &[
        (Number(1), "un, una"),
        (Peg(Bulls), "fija, toro, fama, muerto"),
        (Unit(Bulls), "f, fijas, toros, famas, muertos"),
        (Peg(Cows), "pica, vaca, toque, herido"),
        (Unit(Cows), "p, picas, vacas, toques, heridos"),
        (No, "sin, ningún, ninguna, ni, ninguno, no hay ni"),
        (Nothing, "nada"),
        (Win, "ganaste"),
        (Is, "es"),
        (Are, "son"),
        (And, "y, con"),
        (Quantity, "número de, numero de, cantidad de"),
        (Definite, "el, la, los, las, tu"),
        (Turn, "intento, turno, ronda, jugada"),
        (Filler, "resultado, tienes, tiene, hay, obtuviste, usted, tuviste, tuvo, \
                  obtuvo, has obtenido, respuesta, pista"),
    ],
    rows: &[],
};
