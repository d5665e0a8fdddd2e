//! The page that the tower's pictures are drawn on.

use std::io::Write;

use anyhow::Result;

/// Opens a picture, which the caller closes with `</svg>`. The title and the style are markup.
pub(crate) fn begin(
    out: &mut impl Write,
    [width, height]: [f64; 2],
    title: &str,
    style: &str,
) -> Result<()> {
    Ok(writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<title>{title}</title>
<style>text{{font:13px sans-serif;fill:#3b3630}}{style}</style>
<rect width="100%" height="100%" fill="#fbf8f1"/>"##
    )?)
}
