#include "editor/features/assets/shape_editor.h"

#include "core/foreign/linked.h"
#include "core/geometry/shapes.h"
#include "core/render/qt_types.h"
#include "core/render/sheet_edits.h"

namespace rw::editor {

void drawShapes(const PaintContext& context, std::span<const Object> shapes, const std::function<Vec(Vec)>& toScreen)
{
    context.painter.save();
    context.painter.setRenderHint(QPainter::Antialiasing);
    context.painter.setPen(QPen(QColor(90, 220, 255), 1.5));
    context.painter.setBrush(QColor(90, 220, 255, 70));
    for (const Object& shape : shapes) {
        QPolygonF corners;
        for (const Vec corner : shape.outline())
            corners.append(toQt(toScreen(corner)));
        shape.isLine() ? context.painter.drawPolyline(corners) : context.painter.drawPolygon(corners);
    }
    context.painter.restore();
}

std::vector<Object> ShapeEditor::shapes() const
{
    const TileDetails* details = m_keys.empty() ? nullptr : m_art.thing().details(m_keys.front());
    return details ? details->shapes : std::vector<Object>();
}

const Object* ShapeEditor::current() const
{
    return m_current && *m_current < shapes().size() ? &m_art.thing().details(m_keys.front())->shapes[*m_current]
                                                     : nullptr;
}

Changer<std::vector<Object>> ShapeEditor::changer() const
{
    return [tileset = m_art.changer(), keys = m_keys, old = shapes()](const Project& before, const auto& how) {
        std::vector<Object> changed = old;
        how(changed);
        return tileset(before, [&](Tileset& each) {
            for (const TileKey& key : keys)
                setShapes(each.tiles[key], changed);
        });
    };
}

Changer<Object> ShapeEditor::changerOfCurrent() const
{
    return [all = changer(), index = m_current.value_or(0)](const Project& before, const auto& how) {
        return all(before, [&](std::vector<Object>& each) { how(each[index]); });
    };
}

void ShapeEditor::showTiles(const std::vector<TileKey>& keys)
{
    if (std::exchange(m_keys, keys) != keys) {
        m_current.reset();
        m_corners.clear();
    }
    const std::optional<TilePicture> tile = keys.empty() ? std::nullopt : m_art.thing().pictureOf(keys.front());
    if (!tile)
        return picture()->setRows({});
    const std::optional<Object> chosenShape = current() ? std::optional(*current()) : std::nullopt;
    show(tile->region.size(), [this, tile, all = shapes(), chosenShape,
                               clear = m_art.thing().transparent](const PaintContext& context, const Box& box) {
        const auto place = [this](Vec point) { return toScreen(point); };
        context.painter.drawImage(toQt(box),
                                  m_editor.images.image(m_editor.document.project().assets, tile->file, {clear}),
                                  toQt(tile->region));
        drawShapes(context, all, place);
        drawCollision(context, all, tile->region.size());
        Object growing{.shape = Shape::Polyline, .points = m_corners};
        growing.points.emplace_back(rounded(m_pointer));
        drawShapes(context, {&growing, m_corners.empty() ? 0U : 1U}, place);
        if (chosenShape && chosenShape->hasBox() && chosenShape->rotation == 0)
            drawHandles(context, chosenShape->localBox().moved(chosenShape->position), context.colors.accent);
        for (const Vec point : chosenShape ? chosenShape->points : m_corners)
            drawHandle(context, chosenShape ? chosenShape->toRoom(point) : point, context.colors.accent);
    });
}

std::vector<std::pair<Point, CellCollision>> ShapeEditor::collisionFor(const std::vector<Object>& all, Size size) const
{
    const Size cell = m_editor.document.project().settings->tileSize;
    return collisionOf(all, [shift = Vec(0, cell.y - size.y)](Vec point) { return point + shift; }, cell);
}

QString ShapeEditor::note() const
{
    const std::optional<TilePicture> tile = m_keys.empty() ? std::nullopt : m_art.thing().pictureOf(m_keys.front());
    if (!tile || shapes().empty())
        return tile ? Tr::tr("Draw a shape, or trace one with the wand.")
                    : Tr::tr("Choose tiles to give them collision shapes.");
    const auto cells = collisionFor(shapes(), tile->region.size());
    const TerrainShape shape = cells.empty() ? TerrainShape::Open : cells[0].second.shape;
    const QString played = cells.empty()                  ? Tr::tr("open, since the shapes cover too little")
                           : cells.size() > 1             ? Tr::tr("the dashed cells and edges")
                           : shape == TerrainShape::Solid ? Tr::tr("solid")
                           : shape == TerrainShape::Open  ? Tr::tr("a wall along the dashes")
                                                          : Tr::tr("a slope");
    return Tr::tr("In play: %1. Exports have the exact shapes.").with(played)
           + (linkOf(m_art.thing())["format"] == "ldtk"
                  ? ' ' + Tr::tr("LDtk has no place for them, so they are kept in Roomwright's folder.")
                  : "");
}

void ShapeEditor::drawCollision(const PaintContext& context, const std::vector<Object>& all, Size size) const
{
    const Size cell = m_editor.document.project().settings->tileSize;
    const Vec shift(0, cell.y - size.y);
    const auto dash = [&context](const QLineF& line) {
        for (const QPen& pen : {QPen(Qt::black, 4), QPen(context.colors.warning, 2, Qt::DashLine)}) {
            context.painter.setPen(pen);
            context.painter.drawLine(line);
        }
    };
    for (const auto& [at, collision] : collisionFor(all, size)) {
        const QRectF box = toQt(Box::between(toScreen(Vec(at * cell) - shift), toScreen(Vec((at + 1) * cell) - shift)));
        const std::pair<Side, QLineF> sides[] = {{Side::Left, {box.topLeft(), box.bottomLeft()}},
                                                 {Side::Right, {box.topRight(), box.bottomRight()}},
                                                 {Side::Top, {box.topLeft(), box.topRight()}},
                                                 {Side::Bottom, {box.bottomLeft(), box.bottomRight()}}};
        for (const auto& [side, line] : sides) {
            if (fillsSide(collision.shape, side) || (collision.fences & flagOf(side)) != 0)
                dash(line);
        }
        if (collision.shape == TerrainShape::SlopeLeft || collision.shape == TerrainShape::SlopeRight)
            dash(collision.shape == TerrainShape::SlopeLeft ? QLineF(box.topLeft(), box.bottomRight())
                                                            : QLineF(box.bottomLeft(), box.topRight()));
    }
}

std::vector<Row> ShapeEditor::toolRows()
{
    const auto tool = [this](const QString& title, const QString& icon, std::optional<Shape> shape) {
        return Row{.look = {.label = title, .iconName = icon, .selected = m_drawing == shape}, .click = [this, shape] {
                       m_drawing = shape;
                       m_corners.clear();
                   }};
    };
    return {
        tool(Tr::tr("Select and move shapes"), "select", {}),
        tool(Tr::tr("Draw a rectangle"), "box", Shape::Rectangle),
        tool(Tr::tr("Draw an ellipse"), "oval", Shape::Ellipse),
        tool(Tr::tr("Draw a capsule"), "capsule", Shape::Capsule),
        tool(Tr::tr("Draw a polygon"), "polygon", Shape::Polygon),
        {.look = {.label = Tr::tr("Trace from the picture"), .iconName = "wand"}, .click = [this] { trace(); }},
        {.look = {.label = current() ? Tr::tr("Delete the shape") : Tr::tr("Delete all shapes"), .iconName = "trash"},
         .click = [this] { remove(); }}};
}

std::pair<QString, PictureEditor::Drag> ShapeEditor::beginDrawing(Vec point)
{
    m_current.reset();
    if (m_drawing == Shape::Polygon) {
        if (m_corners.size() > 2 && isNear(point, m_corners.front()))
            finish();
        else if (m_corners.empty() || m_corners.back() != Vec(rounded(point)))
            m_corners.emplace_back(rounded(point));
        return {};
    }
    m_current = shapes().size();
    const Shape shape = std::exchange(m_drawing, std::nullopt).value_or(Shape::Rectangle);
    return {Tr::tr("Add a collision shape"), [all = changer(), shape, point](const Project& before, Vec by) {
                const Box box = pulled(Box::at(rounded(point), {}), Point(1), by);
                return all(before, [&](std::vector<Object>& each) {
                    each.push_back({.shape = shape, .position = box.origin(), .size = box.size()});
                });
            }};
}

std::pair<QString, PictureEditor::Drag> ShapeEditor::begin(Vec point)
{
    if (m_keys.empty())
        return {};
    if (m_drawing)
        return beginDrawing(point);
    const auto dragging = [this](const std::function<void(Object&, Vec)>& how) {
        return std::pair<QString, Drag>(Tr::tr("Change a collision shape"),
                                        [one = changerOfCurrent(), how](const Project& before, Vec by) {
                                            return one(before, [&](Object& shape) { how(shape, by); });
                                        });
    };
    if (const Object* shape = current()) {
        for (std::size_t index = 0; index < shape->points.size(); ++index) {
            if (isNear(point, shape->toRoom(shape->points[index])))
                return dragging([index](Object& each, Vec by) {
                    each.points[index] = each.toLocal(each.toRoom(each.points[index]) + by);
                });
        }
        const Box box = shape->localBox().moved(shape->position);
        if (const std::optional<Point> grip =
                shape->hasBox() && shape->rotation == 0 ? gripOn(box, point) : std::nullopt;
            grip && *grip != Point())
            return dragging([box, sides = *grip](Object& each, Vec by) {
                each.size = pulled(box, sides, by).size();
                each.position = pulled(box, sides, by).origin() + each.pivot * each.size;
            });
    }
    const std::vector<Object> all = shapes();
    for (std::size_t index = all.size(); index-- > 0;) {
        const std::vector<Vec> outline = all[index].outline();
        if (polygonContains(outline, point) || isNear({}, {distanceToLine(point, outline), 0})) {
            m_current = index;
            return dragging([](Object& each, Vec by) { each.position += by; });
        }
    }
    m_current.reset();
    return {};
}

void ShapeEditor::finish()
{
    if (m_corners.size() < 3)
        return;
    const Object polygon{.shape = Shape::Polygon, .points = std::exchange(m_corners, {})};
    m_current = shapes().size();
    m_drawing.reset();
    m_editor.document.apply(
        Tr::tr("Add a collision shape"),
        changer()(m_editor.document.committed(), [&polygon](std::vector<Object>& all) { all.push_back(polygon); }));
}

void ShapeEditor::remove()
{
    const std::optional<std::size_t> index = current() ? m_current : std::nullopt;
    m_current.reset();
    m_corners.clear();
    m_editor.document.apply(Tr::tr("Delete collision shapes"),
                            changer()(m_editor.document.committed(), [index](std::vector<Object>& all) {
                                all.erase(all.begin() + static_cast<std::ptrdiff_t>(index.value_or(0)),
                                          index ? all.begin() + static_cast<std::ptrdiff_t>(*index + 1) : all.end());
                            }));
}

void ShapeEditor::trace()
{
    m_current.reset();
    m_editor.document.apply(Tr::tr("Trace collision shapes"),
                            withShapesTraced(m_editor.document.committed(), m_art.thing().name, m_keys));
}

void ShapeEditor::addFields(Form& form) const
{
    const Object* shape = current();
    if (!shape)
        return;
    const QString step = Tr::tr("Change a collision shape");
    form.heading(Tr::tr("Collision shape: %1").with(shapeWords.of(shape->shape)));
    form.text(Tr::tr("Shape name"), shape->name, step, setting(changerOfCurrent(), &Object::name));
    form.text(Tr::tr("Shape class"), shape->className, step, setting(changerOfCurrent(), &Object::className));
    form.pair(Tr::tr("Position"), shape->position, step, setting(changerOfCurrent(), &Object::position));
    if (shape->hasBox())
        form.pair(Tr::tr("Size"), shape->size, step, [one = changerOfCurrent()](const Project& before, Vec size) {
            return one(before, [size](Object& each) { each.size = glm::abs(size); });
        });
    form.number(Tr::tr("Rotation"), shape->rotation, step, setting(changerOfCurrent(), &Object::rotation));
}

} // namespace rw::editor
