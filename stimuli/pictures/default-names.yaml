# What drawing programs call things that the author has not named, in their languages. Such a name
# is no label, and so gives an object no kind.

# The start of a numbered id.
elements: [path, rect, circle, ellipse, line, polygon, polyline, g, use, svg, symbol]

# In any letter case, with or without a number.
layers: [
  Layer, Ebene, Calque, Capa, Camada, Livello, Laag, Lager, Lag, Taso, Kiht, Warstwa, Vrstva, Plast,
  Sloj, Réteg, Strat, Stratul, Katman, Sluoksnis, Slānis, Geruza, Gwiskad, Haen, Sraith, Shtresa,
  Tavolo, Lapisan, Lapis, Lớp, Στρώση, Επίπεδο, Слой, Шар, Слој, Пласт, Շերտ, ფენა, שכבה, طبقة,
  الطبقة, لایه, परत, স্তর, அடுக்கு, పొర, เลเยอร์, ชั้น, レイヤー, レイヤ, 图层, 圖層, 层, 레이어]

# With or without a number.
containers: [
  Vector, Group, Path, Compound Path, Clip path group, Union, Subtract, Intersect, Exclude,
  Gruppe, Groupe, Grupo, Gruppo, Groep, Grupp, Grupa, Grup, Ryhmä, Skupina, Csoport, Группа, Група,
  グループ, 组, 编组, 群組, 그룹,
  Pfad, Tracé, Trazado, Caminho, Demarcador, Tracciato, Ścieżka, Контур, パス, 路径, 路徑, 패스,
  Vektor, Vecteur, Vetor, Vettore, Вектор, ベクター, 矢量, 벡터,
  Zeichenfläche, Plan de travail, Mesa de trabajo, Prancheta, Tavola da disegno, Tekengebied,
  Монтажная область, アートボード, 画板, 工作區域, 대지]

# Only with a number, since an author may well call a star `Stern`.
shapes: [
  Rectangle, Ellipse, Polygon, Star, Line, Arrow, Frame, Artboard, XMLID,
  Rechteck, Rectángulo, Retângulo, Rettangolo, Rechthoek, Rektangel, Prostokąt, Obdélník,
  Dikdörtgen, Прямоугольник, 長方形, 矩形, 사각형, 직사각형,
  Elipse, Ellisse, Ellips, Ovaal, Elipsa, Elips, Эллипс, 楕円形, 楕円, 椭圆, 椭圆形, 橢圓, 타원,
  Polygone, Polígono, Poligono, Veelhoek, Wielokąt, Многоугольник, 多角形, 多边形, 多邊形, 다각형,
  Linie, Ligne, Línea, Linha, Linea, Lijn, Linje, Linia, Линия, 線, 直线, 선,
  Stern, Étoile, Estrella, Estrela, Stella, Pfeil, Flèche, Flecha, Freccia,
  Rahmen, Cadre, Marco, Quadro, フレーム, 프레임]
