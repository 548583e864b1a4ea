"""Names that HTML, SVG, Markdown or a terminal would like to act on."""

NAMES = [
    "<script>ran=1</script>",
    '"><img src=x onerror=ran=1></svg></style><!--',
    "=1+1",
    "[x](y) ![x](y) [[z]] <http://a.example> http://a.example www.a.example a@b.example",
    "a | b \\| `c` *d* _e_ ~~f~~ ==g== %%h%% $i$ #j &amp; &",
    "# 1. - > ---",
    "1. Стрелок 影",
    "\x1b[31mred\x1b[0m\x07\u202e",
    "W" * 70,
]
