#include "editor/features/assets/tileset_page.h"

#include "core/render/painter_surface.h"
#include "core/render/sheet_edits.h"
#include "core/render/tile_art.h"
#include "editor/api/property_fields.h"

#include <QGuiApplication>

namespace rw::editor {
namespace {

TileKey frameAt(const std::vector<AnimationFrame>& frames, long long milliseconds)
{
    long long total = 0;
    for (const AnimationFrame& frame : frames)
        total += frame.milliseconds;
    milliseconds %= std::max(total, 1LL);
    for (const AnimationFrame& frame : frames) {
        milliseconds -= frame.milliseconds;
        if (milliseconds < 0)
            return frame.tile;
    }
    return frames.front().tile;
}

} // namespace

TilesetPage::TilesetPage(EditorContext& editor, const std::string& nameOrId)
    : TabPage(editor), m_art(editor.document, &Project::tilesets, nameOrId)
{
    connect(&m_picker, &CellPicker::chosen, this, &TabPage::update);
    connect(&m_shapes, &PictureEditor::chosen, this, &TabPage::update);
}

QString TilesetPage::hint() const
{
    return m_picker.mover
               ? Tr::tr("Drag tiles to other places, and every use follows  ·  Ctrl chooses several")
               : Tr::tr(
                     "Click or drag to choose tiles  ·  Ctrl adds more, in order  ·  Double-click one to draw on it");
}

std::vector<Row> TilesetPage::buttons()
{
    const std::vector<TileKey> keys = chosen();
    const auto animate = [this, keys] {
        m_art.change(Tr::tr("Animate a tile"), [&](Tileset& tileset) {
            std::vector<AnimationFrame>& frames = tileset.tiles[keys.front()].frames;
            frames.clear();
            for (const TileKey& key : keys)
                frames.push_back({key, 150});
        });
        m_picker.cells.resize(std::min<std::size_t>(m_picker.cells.size(), 1));
        m_images.resize(std::min<std::size_t>(m_images.size(), 1));
    };
    const auto paint = [this, keys] {
        m_editor.tabs.showCanvas();
        m_editor.viewport.palette.choose(
            Stamp::of(BrushCell{Tile{m_art.thing().name, keys.empty() ? TileKey{} : keys.front()}}));
    };
    std::vector<Row> rows{
        button(Tr::tr("Paint with It"), paint, !keys.empty() || !m_art.thing().isCollection()),
        button(
            Tr::tr("Draw"), [this] { draw(); }, !keys.empty() || !m_art.thing().isCollection()),
        button(Tr::tr("Make the Chosen Tiles an Animation"), animate, keys.size() > 1),
        button(
            Tr::tr("Find Uses"),
            [this, keys] { m_editor.navigator.reveal(UsesLocation{Tile{m_art.thing().name, keys.front()}}); },
            keys.size() == 1)};
    if (m_art.thing().isCollection())
        rows.push_back(button(
            Tr::tr("Remove Images"),
            [this, keys] {
                m_art.change(Tr::tr("Remove images"), [&](Tileset& tileset) {
                    std::erase_if(tileset.tiles,
                                  [&](const auto& each) { return std::ranges::count(keys, each.first) > 0; });
                });
            },
            !keys.empty()));
    else
        std::ranges::move(sheetButtons(), std::back_inserter(rows));
    return rows;
}

void TilesetPage::addFields(Form& form)
{
    const Tileset& tileset = m_art.thing();
    const QString step = Tr::tr("Change tileset %1").with(tileset.name);
    m_shapes.addFields(form);
    if (!chosen().empty())
        addTileFields(form);
    addArtHeading(form, m_editor, ArtKind::Tileset, tileset.name);
    if (tileset.isCollection()) {
        form.name(Tr::tr("Add an image"), "", imagesOf(project()), step,
                  [this](const Project& before, const std::string& file) {
                      const QImage image = m_editor.images.image(before.assets, file, {});
                      return image.isNull() ? before : m_art.changer()(before, [&](Tileset& changed) {
                          addToCollection(changed, file, {image.width(), image.height()});
                      });
                  });
    } else {
        form.name(Tr::tr("Image"), tileset.file, imagesOf(project()), step,
                  [this](const Project& before, const std::string& file) {
                      return file.empty()
                                 ? before
                                 : setting(m_art.changer(), &Tileset::file)(before, file).map(withImagesMeasured);
                  });
        form.last().look.choices.removeFirst();
        form.wholePair(Tr::tr("Tile size"), tileset.tileSize, step, setting(m_art.changer(), &Tileset::tileSize));
        form.integer(Tr::tr("Margin"), tileset.margin, step, setting(m_art.changer(), &Tileset::margin));
        form.integer(Tr::tr("Spacing"), tileset.spacing, step, setting(m_art.changer(), &Tileset::spacing));
        for (const auto& [caption, by] :
             {std::pair(Tr::tr("Add a Column"), Size(1, 0)), {Tr::tr("Add a Row"), Size(0, 1)}})
            form.button(
                by.x > 0 ? Tr::tr("Grow") : "", caption,
                form.applying(Tr::tr("Grow %1").with(tileset.name), [tileset, more = by](const Project& before) {
                    return grownSheet(before, tileset.file, {tileset.tileSize, tileset.margin, tileset.spacing}, more);
                }));
    }
    form.color(Tr::tr("Transparent"), tileset.transparent, step, setting(m_art.changer(), &Tileset::transparent));
    form.wholePair(Tr::tr("Drawing offset"), tileset.offset, step, setting(m_art.changer(), &Tileset::offset));
    addProperties(form, m_editor, Tr::tr("Tileset properties"), {tileset.properties}, nullptr,
                  [this](const Project& before, const auto& how) {
                      return m_art.changer()(before, [&](Tileset& changed) { how(changed.properties); });
                  });
}

std::vector<TileKey> TilesetPage::chosen() const
{
    std::vector<TileKey> keys;
    std::ranges::copy_if(m_images, std::back_inserter(keys),
                         [this](const TileKey& key) { return m_art.thing().details(key); });
    for (const Point cell : m_picker.cells)
        keys.push_back({.row = cell.y, .column = cell.x});
    return keys;
}

std::function<void()> TilesetPage::choosing(const TileKey& key)
{
    return [this, key] {
        if (!QGuiApplication::keyboardModifiers().testFlag(Qt::ControlModifier)) {
            m_picker.cells.clear();
            m_images.clear();
        }
        m_art.thing().isCollection() ? m_images.push_back(key) : m_picker.cells.push_back({key.column, key.row});
    };
}

void TilesetPage::prepare()
{
    const Tileset& tileset = m_art.thing();
    m_shapes.showTiles(chosen());
    const auto mark = [this, tiles = tileset.tiles, size = Vec(tileset.tileSize)](
                          const PaintContext& context, const std::function<Box(Point)>& boxOf) {
        for (const auto& [key, details] : tiles) {
            const Box box = boxOf({key.column, key.row});
            drawShapes(context, details.shapes, [&](Vec point) { return box.origin() + point * box.size() / size; });
            drawMarks(context, box, details);
        }
    };
    const auto image = [this, file = tileset.file, clear = tileset.transparent] {
        return m_editor.images.image(project().assets, file, {clear});
    };
    if (!tileset.isCollection())
        m_picker.show({image, tileset.tileSize, tileset.margin, tileset.spacing, mark});
}

std::vector<Row> TilesetPage::animationRows()
{
    std::vector<Row> rows;
    for (const auto& [key, details] : m_art.thing().tiles) {
        if (details.frames.empty())
            continue;
        const auto draw = [this, tileset = m_art.thing().name, frames = details.frames](const PaintContext& context,
                                                                                        const Box& box) {
            drawTileIcon(context.painter, project(), {tileset, frameAt(frames, context.milliseconds)}, box,
                         m_editor.images);
        };
        rows.push_back(
            {.look = {.label = key.image.empty() ? Tr::tr("Tile %1, %2").with(key.column, key.row) : toQt(key.image),
                      .selected = chosen() == std::vector{key}},
             .click = choosing(key),
             .drawing = {draw, true}});
    }
    return rows;
}

void TilesetPage::drawMarks(const PaintContext& context, const Box& box, const TileDetails& details) const
{
    if (PainterSurface surface(context.painter, project().assets, m_editor.images); !details.terrain.empty())
        drawMissing(surface, Box::at(box.origin() + 2.0, Vec(9)),
                    m_editor.document.resolver().terrainTypes()[details.terrain].color);
    if (!details.frames.empty())
        context.drawIcon(Box::at(box.end() - 14.0, Vec(14)), "play", Qt::white);
}

std::vector<Row> TilesetPage::imageRows()
{
    std::vector<Row> rows;
    if (!isCollection())
        return rows;
    for (const auto& entry : m_art.thing().tiles) {
        const auto draw = [this, entry, tileset = m_art.thing().name](const PaintContext& context, const Box& box) {
            drawTileIcon(context.painter, project(), {tileset, entry.first}, box, m_editor.images);
            drawMarks(context, box, entry.second);
        };
        rows.push_back(
            {.look = {.label = toQt(entry.first.image), .selected = std::ranges::count(m_images, entry.first) > 0},
             .click = choosing(entry.first),
             .drawing = {draw}});
    }
    return rows;
}

void TilesetPage::addTileFields(Form& form)
{
    const std::vector<TileKey> keys = chosen();
    std::vector<TileDetails> tiles(keys.size());
    std::ranges::transform(keys, tiles.begin(), [this](const TileKey& key) {
        return m_art.thing().details(key) ? *m_art.thing().details(key) : TileDetails{};
    });
    const Changer<TileDetails> each = [this, keys](const Project& before, const auto& how) {
        return m_art.changer()(before, [&](Tileset& tileset) {
            for (const TileKey& key : std::set(keys.begin(), keys.end()))
                how(tileset.tiles[key]);
        });
    };
    std::vector<std::string> types;
    for (const TerrainType& type : m_editor.document.resolver().terrainTypes().all())
        types.push_back(type.key);
    const QString step = Tr::tr("Change tiles of %1").with(m_art.thing().name);
    form.heading(keys.size() > 1                ? Tr::tr("%1 tiles").with(keys.size())
                 : m_art.thing().isCollection() ? toQt(keys[0].image)
                                                : Tr::tr("Tile %1, %2").with(keys[0].column, keys[0].row));
    form.name(Tr::tr("Paints terrain"), common(tiles, &TileDetails::terrain), types, step,
              setting(each, &TileDetails::terrain));
    form.number(Tr::tr("Random weight"), common(tiles, &TileDetails::weight), step,
                setting(each, &TileDetails::weight));
    form.text(Tr::tr("Class"), common(tiles, &TileDetails::className), step, setting(each, &TileDetails::className));
    for (std::ptrdiff_t index = 0; keys.size() == 1 && index < std::ssize(tiles[0].frames); ++index) {
        form.integer(Tr::tr("Frame %1, ms").with(index + 1), tiles[0].frames[index].milliseconds, step,
                     setting(each, [index](TileDetails& tile) -> int& { return tile.frames[index].milliseconds; }));
        form.addIcon("close", form.applying(Tr::tr("Remove a frame"), [each, index](const Project& before) {
            return each(before, [index](TileDetails& tile) { tile.frames.erase(tile.frames.begin() + index); });
        }));
    }
    std::vector<Properties> owners(tiles.size());
    std::ranges::transform(tiles, owners.begin(), &TileDetails::properties);
    addProperties(form, m_editor, Tr::tr("Tile properties"), owners,
                  project().settings->classNamed(common(tiles, &TileDetails::className).value_or("")),
                  [each](const Project& before, const auto& how) {
                      return each(before, [&](TileDetails& tile) { how(tile.properties); });
                  });
}

} // namespace rw::editor
