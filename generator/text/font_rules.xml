<!-- Fontconfig's rules for Deckle. They stand in for the machine's own, so that text is set alike everywhere. -->
<fontconfig>
  <!-- No glyph is hinted, but this makes Pango round a font's heights. Format 1's line spacing has that. -->
  <match>
    <edit name="hintstyle"><const>hintslight</const></edit>
  </match>

  <!-- The order of the families decides, and the user's locale does not. -->
  <match>
    <edit name="lang" mode="delete_all"/>
  </match>

  <!-- What an SVG's text may ask for. A card's own text must name a real family. -->
  <alias binding="same"><family>Helvetica</family><accept><family>Arial</family></accept></alias>
  <alias binding="same"><family>Times</family><accept><family>Times New Roman</family></accept></alias>
  <alias binding="same"><family>Courier</family><accept><family>Courier New</family></accept></alias>
  <alias binding="same"><family>Arial</family><accept><family>Liberation Sans</family></accept></alias>
  <alias binding="same">
    <family>Times New Roman</family><accept><family>Liberation Serif</family><family>serif</family></accept>
  </alias>
  <alias binding="same">
    <family>Courier New</family><accept><family>Liberation Mono</family><family>monospace</family></accept>
  </alias>
  <alias><family>serif</family><prefer><family>DejaVu Serif</family><family>Noto Serif</family></prefer></alias>
  <alias><family>monospace</family><prefer><family>DejaVu Sans Mono</family></prefer></alias>

  <!-- The first to try for a character that no named family has, in a label or for a hint. -->
  <alias><family>emoji</family><prefer><family>Noto Color Emoji</family></prefer></alias>
  <match>
    <edit name="family" mode="append_last">
      <string>DejaVu Sans</string><string>Noto Sans</string><string>Lato</string>
    </edit>
  </match>

  <!-- An SVG's text may fake a slant or a weight. -->
  <match target="font">
    <test name="slant"><const>roman</const></test>
    <test name="slant" target="pattern" compare="more"><const>roman</const></test>
    <edit name="matrix">
      <matrix><double>1</double><double>0.2</double><double>0</double><double>1</double></matrix>
    </edit>
  </match>
  <match target="font">
    <test name="weight" compare="less_eq"><const>medium</const></test>
    <test name="weight" target="pattern" compare="more_eq"><const>bold</const></test>
    <edit name="embolden"><bool>true</bool></edit>
  </match>

  <!-- Colour bitmaps scale to any size. Screen fonts do not. -->
  <match target="font">
    <test name="outline"><bool>false</bool></test>
    <edit name="pixelsize"><name target="pattern">pixelsize</name></edit>
  </match>
  <selectfont>
    <rejectfont><pattern><patelt name="scalable"><bool>false</bool></patelt></pattern></rejectfont>
  </selectfont>
</fontconfig>
