//! Brings the many ways of drawing a character to one.

use crate::hangul;

/// The plain letter of each character from U+00C0, or a dot where it has none.
const ACCENTED: &[u8] = b"\
    aaaaaa.ceeeeiiii.nooooo.ouuuuy..aaaaaa.ceeeeiiii.nooooo.ouuuuy.yaaaaaaccccccccdd\
    ddeeeeeeeeeegggggggghhhhiiiiiiiii...jjkk.llllllllllnnnnnn...oooooo..rrrrrrssssss\
    ssttttttuuuuuuuuuuuuwwyyyzzzzzzsbbbb...cc.ddd....ffg...ikkl..nnooo..pp.....ttttu\
    u.vyyzz......................aaiioouuuuuuuuuu.aaaa..ggggkkoooo..j...gg..nnaa..oo\
    aaaaeeeeiiiioooorrrruuuusstt..hhnd..zzaaeeooooooooyylnt...accltsz..bu.eejj.qrryy";

/// The same from U+1E00.
const MORE_ACCENTED: &[u8] = b"\
    aabbbbbbccddddddddddeeeeeeeeeeffgghhhhhhhhhhiiiikkkkkkllllllllmmmmmmnnnnnnnnoooo\
    oooopppprrrrrrrrssssssssssttttttttuuuuuuuuuuvvvvwwwwwwwwwwxxxxyyzzzzzzhtwyas....\
    aaaaaaaaaaaaaaaaaaaaaaaaeeeeeeeeeeeeeeeeiiiioooooooooooooooooooooooouuuuuuuuuuuu\
    uuyyyyyyyy....yy";

/// Whether a character draws nothing, or only decorates the one before it.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c,
        '\0'..='\u{8}' | '\u{e}'..='\u{1f}' | '\u{7f}'..='\u{84}' | '\u{86}'..='\u{9f}' | '\u{ad}'
        | '\u{300}'..='\u{36f}' | '\u{483}'..='\u{489}' | '\u{61c}' | '\u{640}'
        | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}'
        | '\u{1ab0}'..='\u{1aff}' | '\u{1dc0}'..='\u{1dff}' | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{20d0}'..='\u{20ff}'
        | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{fe20}'..='\u{fe2f}' | '\u{feff}' | '\u{ffa0}'
        | '\u{fff0}'..='\u{fffc}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d159}'
        | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

/// The ordinary form of a full-width, mathematical, enclosed or typographic character.
pub(crate) fn unstyled(c: char) -> char {
    let nth = |first: char, from: char, count: u32| {
        char::from(first as u8 + ((c as u32 - from as u32) % count) as u8)
    };
    match c {
        '！'..='～' => nth('!', '！', 94),
        '⒜'..='ⓩ' => nth('a', '⒜', 26),
        '①'..='⑨' => nth('1', '①', 9),
        '⓪' | '⁰' => '0',
        '🄐'..='🄩' => nth('a', '🄐', 32),
        '🄰'..='🅉' | '🅐'..='🅩' | '🅰'..='🆉' => nth('a', '🄰', 32),
        '🇦'..='🇿' => nth('a', '🇦', 26),
        '𝐀'..='𝚣' if (c as u32 - '𝐀' as u32) % 52 < 26 => nth('A', '𝐀', 26),
        '𝐀'..='𝚣' => nth('a', '𝐀', 26),
        '𝟎'..='𝟿' => nth('0', '𝟎', 10),
        '‘' | '’' | 'ʼ' | '´' => '\'',
        '‐'..='―' | '−' => '-',
        '。' | '｡' | '․' => '.',
        '∗' | '✱' | '﹡' => '*',
        '\u{2800}' => ' ',
        _ => hangul::lone_jamo(c).unwrap_or(c),
    }
}

pub(crate) fn lower_case(c: char) -> char {
    c.to_lowercase().next().unwrap_or(c)
}

/// The Latin letter that a lower-case letter of another alphabet, or an accented one, passes for.
pub(crate) fn latin(c: char) -> Option<char> {
    let accented = |table: &[u8], first| table.get((c as usize).checked_sub(first)?).copied();
    match accented(ACCENTED, 0xc0).or(accented(MORE_ACCENTED, 0x1e00)) {
        None | Some(b'.') => look_alike(c),
        Some(letter) => Some(letter.into()),
    }
}

/// The Latin letter for a capital that does not look like its own lower case.
pub(crate) fn latin_capital(c: char) -> Option<char> {
    Some(match c {
        'Η' => 'h',
        'Μ' => 'm',
        'Ν' => 'n',
        'Υ' => 'y',
        _ => return None,
    })
}

fn look_alike(c: char) -> Option<char> {
    Some(match c {
        'а' | 'α' | 'ά' | 'ɑ' | 'ᴀ' | 'ᵃ' | 'ª' | 'ꭺ' => 'a',
        'в' | 'ь' | 'β' | 'ʙ' | 'ᵇ' | 'ℬ' | 'ᏼ' => 'b',
        'с' | 'ϲ' | 'ᴄ' | 'ᶜ' | 'ⅽ' | 'ℂ' | 'ℭ' | 'ꮯ' => 'c',
        'ԁ' | 'ᴅ' | 'ᵈ' | 'ⅾ' | 'ð' | 'ꭰ' => 'd',
        'е' | 'ё' | 'є' | 'ε' | 'έ' | 'ɛ' | 'ᴇ' | 'ᵉ' | 'ℯ' | 'ℰ' | 'ꭼ' => 'e',
        'ғ' | 'ϝ' | 'ꜰ' | 'ᶠ' | 'ℱ' => 'f',
        'ɡ' | 'ԍ' | 'ց' | 'ɢ' | 'ᵍ' | 'ℊ' => 'g',
        'н' | 'һ' | 'հ' | 'ʜ' | 'ʰ' | 'ℋ'..='ℎ' | 'ꮋ' => 'h',
        'і' | 'ї' | 'ι' | 'ί' | 'ı' | 'ɩ' | 'ɪ' | 'ⁱ' | 'ᶦ' | 'ⅰ' | 'ℐ' | 'ℑ' | 'ℹ' => {
            'i'
        }
        'ј' | 'ϳ' | 'ᴊ' | 'ʲ' => 'j',
        'к' | 'κ' | 'ĸ' | 'ᴋ' | 'ᵏ' | 'ꮶ' => 'k',
        'ӏ' | 'ʟ' | 'ˡ' | 'ⅼ' | 'ℒ' | 'ℓ' | 'ꮮ' => 'l',
        'м' | 'ᴍ' | 'ᵐ' | 'ⅿ' | 'ℳ' | 'ꮇ' => 'm',
        'п' | 'η' | 'ή' | 'ո' | 'ɴ' | 'ⁿ' | 'ℕ' => 'n',
        'о' | 'ο' | 'ό' | 'σ' | 'ς' | 'օ' | 'ᴏ' | 'ᵒ' | 'ℴ' => 'o',
        'р' | 'ρ' | 'ᴘ' | 'ᵖ' | 'ℙ' | 'ꮲ' => 'p',
        'ԛ' | 'ℚ' => 'q',
        'г' | 'ʀ' | 'ʳ' | 'ℛ'..='ℝ' => 'r',
        'ѕ' | 'ꜱ' | 'ˢ' | 'ꮪ' => 's',
        'т' | 'τ' | 'ᴛ' | 'ᵗ' | 'ꭲ' => 't',
        'υ' | 'ύ' | 'μ' | 'µ' | 'ս' | 'ʊ' | 'ᴜ' | 'ᵘ' => 'u',
        'ν' | 'ѵ' | 'ᴠ' | 'ᵛ' | 'ⅴ' => 'v',
        'ԝ' | 'ω' | 'ώ' | 'ᴡ' | 'ʷ' => 'w',
        'х' | 'χ' | 'ˣ' | 'ⅹ' => 'x',
        'у' | 'ү' | 'γ' | 'ʏ' | 'ʸ' => 'y',
        'ζ' | 'ᴢ' | 'ᶻ' | 'ℤ' => 'z',
        _ => return None,
    })
}
