//! Korean. Its players also count in borrowed English.

use super::{Label::*, Language, Meaning::*};

#[rustfmt::skip]
pub(super) const TABLE: Language = Language {
    numerals: &[
        "영, 공, 제로", "일, 하나, 한, 원", "이, 둘, 두, 투", "삼, 셋, 세, 쓰리, 스리",
        "사, 넷, 네, 포", "오, 다섯, 파이브", "육, 여섯", "칠, 일곱", "팔, 여덟", "구, 아홉",
        "십, 열",
    ],
    words: &[
        (Peg(Bulls), "스트라이크, 스트라익, 스트, 스"),
        (Peg(Cows), "볼"),
        (Peg(Black), "흑, 검정, 검은"),
        (Peg(White), "백, 흰, 하양"),
        (Peg(Outs), "아웃"),
        (No, "노"),
        (Nothing, "없음"),
        (Blank, "낫싱, 나싱, 낫씽, 꽝"),
        (Win, "정답, 홈런"),
        (And, "와, 과"),
        (Filler, "개, 마리, 색, 입니다, 결과, 결과는"),
    ],
    rows: &[],
};
