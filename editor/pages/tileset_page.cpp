#include "core/render/tile_art.h"
#include "editor/pages/art_page.h"
#include "editor/pages/pages.h"
#include "editor/panels/property_fields.h"
#include "editor/shell/workspace.h"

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

class TilesetPage : public ArtPage<Tileset> {
public:
    TilesetPage(Workspace& app, Id id) : ArtPage(app, &Project::tilesets, id) {}

    QString icon() const override { return "tiles"; }
    QString hint() const override { return "Click or drag to choose tiles  ·  Ctrl adds more, in order"; }

    std::vector<Row> buttons() override
    {
        const std::vector<TileKey> keys = chosen();
        const auto animate = [this, keys] {
            change("Animate a tile", [&](Tileset& tileset) {
                std::vector<AnimationFrame>& frames = tileset.tiles[keys.front()].frames;
                frames.clear();
                for (const TileKey& key : keys)
                    frames.push_back({key, 150});
            });
            m_cells.resize(std::min<std::size_t>(m_cells.size(), 1));
            m_images.resize(std::min<std::size_t>(m_images.size(), 1));
        };
        const auto paint = [this, keys] {
            m_app.tabs.showCanvas();
            m_app.palette.choose(Stamp::of(BrushCell{Tile{thing().name, keys.empty() ? TileKey{} : keys.front()}}));
        };
        std::vector<Row> rows{button("Paint with It", paint, !keys.empty() || !thing().isCollection()),
                              button("Make the Chosen Tiles an Animation", animate, keys.size() > 1)};
        if (thing().isCollection())
            rows.push_back(button(
                "Remove Images",
                [this, keys] {
                    change("Remove images", [&](Tileset& tileset) {
                        std::erase_if(tileset.tiles,
                                      [&](const auto& each) { return std::ranges::count(keys, each.first) > 0; });
                    });
                },
                !keys.empty()));
        return rows;
    }

    void layOut(Sheet& sheet) override
    {
        const Tileset& tileset = thing();
        if (tileset.isCollection())
            addImages(sheet);
        else
            addCutImage(sheet, {m_app.images.image(project().assets, tileset.file, {tileset.transparent}),
                                tileset.tileSize, tileset.margin, tileset.spacing, m_cells,
                                [this](const Easel& easel, const std::function<Box(Point)>& boxOf) {
                                    for (const auto& [key, details] : thing().tiles)
                                        drawMarks(easel, boxOf({key.column, key.row}), details);
                                }});
        for (const auto& [key, details] : tileset.tiles) {
            if (details.frames.empty())
                continue;
            if (!std::exchange(sheet.moves, true))
                sheet.heading("Animations");
            const auto draw = [this, frames = details.frames, lit = chosen() == std::vector{key}](const Easel& easel,
                                                                                                  const Box& box) {
                easel.drawCard(box, lit);
                drawTileIcon(easel.painter, project(), {thing().name, frameAt(frames, easel.milliseconds)},
                             box.grown(-4), m_app.images);
            };
            sheet.add("animation", Vec(72), draw, choosing(key));
        }
    }

    void addFields(Form& form) override
    {
        const Tileset& tileset = thing();
        const std::string step = "Change tileset " + tileset.name;
        if (!chosen().empty())
            addTileFields(form);
        addArtHeading(form, m_app, ArtKind::Tileset, tileset.name);
        if (tileset.isCollection()) {
            form.name("Add an image", "", imagesOf(project()), step,
                      [this](const Project& before, const std::string& file) {
                          const QImage image = m_app.images.image(before.assets, file, {});
                          return image.isNull() ? before : changer()(before, [&](Tileset& changed) {
                              addToCollection(changed, file, {image.width(), image.height()});
                          });
                      });
        } else {
            form.name("Image", tileset.file, imagesOf(project()), step,
                      [this](const Project& before, const std::string& file) {
                          return file.empty()
                                     ? before
                                     : setting(changer(), &Tileset::file)(before, file).map(withImagesMeasured);
                      });
            form.last().look.choices.removeFirst();
            form.wholePair("Tile size", tileset.tileSize, step, setting(changer(), &Tileset::tileSize));
            form.integer("Margin", tileset.margin, step, setting(changer(), &Tileset::margin));
            form.integer("Spacing", tileset.spacing, step, setting(changer(), &Tileset::spacing));
        }
        form.color("Transparent", tileset.transparent, step, setting(changer(), &Tileset::transparent));
        form.wholePair("Drawing offset", tileset.offset, step, setting(changer(), &Tileset::offset));
        addProperties(form, m_app, "Tileset properties", {tileset.properties}, nullptr,
                      [this](const Project& before, const auto& how) {
                          return changer()(before, [&](Tileset& changed) { how(changed.properties); });
                      });
    }

private:
    std::vector<TileKey> chosen() const
    {
        std::vector<TileKey> keys;
        std::ranges::copy_if(m_images, std::back_inserter(keys),
                             [this](const TileKey& key) { return thing().details(key); });
        for (const Point cell : m_cells)
            keys.push_back({.row = cell.y, .column = cell.x});
        return keys;
    }

    Sheet::Use choosing(const TileKey& key)
    {
        return Sheet::onPress([this, key](const Touch& touch) {
            if (!touch.modifiers.testFlag(Qt::ControlModifier)) {
                m_cells.clear();
                m_images.clear();
            }
            thing().isCollection() ? m_images.push_back(key) : m_cells.push_back({key.column, key.row});
        });
    }

    void drawMarks(const Easel& easel, const Box& box, const TileDetails& details) const
    {
        if (!details.terrain.empty())
            drawMissing(easel.painter, Box::at(box.origin() + 2.0, Vec(9)),
                        m_app.document.resolver().terrainTypes()[details.terrain].color);
        if (!details.frames.empty())
            easel.drawIcon(Box::at(box.end() - 14.0, Vec(14)), "play", Qt::white);
    }

    void addImages(Sheet& sheet)
    {
        if (thing().tiles.empty())
            sheet.note("This collection has no images yet. Add one in the inspector.");
        for (const auto& entry : thing().tiles) {
            const auto draw = [this, entry, lit = std::ranges::count(m_images, entry.first) > 0](const Easel& easel,
                                                                                                 const Box& box) {
                easel.drawCard(box, lit);
                drawTileIcon(easel.painter, project(), {thing().name, entry.first},
                             Box::at(box.origin() + 8.0, Vec(80)), m_app.images);
                easel.drawText({box.x + 4, box.y + 92, box.width - 8, 18}, toQt(entry.first.image), easel.text);
                drawMarks(easel, box.grown(-3), entry.second);
            };
            sheet.add(toQt("tile:" + entry.first.image), {96, 114}, draw, choosing(entry.first));
        }
    }

    void addTileFields(Form& form)
    {
        const std::vector<TileKey> keys = chosen();
        std::vector<TileDetails> tiles(keys.size());
        std::ranges::transform(keys, tiles.begin(), [this](const TileKey& key) {
            return thing().details(key) ? *thing().details(key) : TileDetails{};
        });
        const Changer<TileDetails> each = [this, keys](const Project& before, const auto& how) {
            return changer()(before, [&](Tileset& tileset) {
                for (const TileKey& key : std::set(keys.begin(), keys.end()))
                    how(tileset.tiles[key]);
            });
        };
        std::vector<std::string> types;
        for (const TerrainType& type : m_app.document.resolver().terrainTypes().all())
            types.push_back(type.key);
        const std::string step = "Change tiles of " + thing().name;
        form.heading(keys.size() > 1          ? QString("%1 tiles").arg(keys.size())
                     : thing().isCollection() ? toQt(keys[0].image)
                                              : QString("Tile %1, %2").arg(keys[0].column).arg(keys[0].row));
        form.name("Paints terrain", common(tiles, &TileDetails::terrain), types, step,
                  setting(each, &TileDetails::terrain));
        form.number("Random weight", common(tiles, &TileDetails::weight), step, setting(each, &TileDetails::weight));
        form.text("Class", common(tiles, &TileDetails::className), step, setting(each, &TileDetails::className));
        for (std::ptrdiff_t index = 0; keys.size() == 1 && index < std::ssize(tiles[0].frames); ++index) {
            form.integer(QString("Frame %1, ms").arg(index + 1), tiles[0].frames[index].milliseconds, step,
                         setting(each, [index](TileDetails& tile) -> int& { return tile.frames[index].milliseconds; }));
            form.addIcon("close", form.applying("Remove a frame", [each, index](const Project& before) {
                return each(before, [index](TileDetails& tile) { tile.frames.erase(tile.frames.begin() + index); });
            }));
        }
        std::vector<Properties> owners(tiles.size());
        std::ranges::transform(tiles, owners.begin(), &TileDetails::properties);
        addProperties(form, m_app, "Tile properties", owners,
                      project().settings->classNamed(common(tiles, &TileDetails::className).value_or("")),
                      [each](const Project& before, const auto& how) {
                          return each(before, [&](TileDetails& tile) { how(tile.properties); });
                      });
    }

    std::vector<Point> m_cells;
    std::vector<TileKey> m_images;
};

} // namespace

std::shared_ptr<Page> makeTilesetPage(Workspace& app, Id tileset)
{
    return std::make_shared<TilesetPage>(app, tileset);
}

} // namespace rw::editor
