#include "tests/engines/trial.h"

#include "core/edit/rewriting.h"
#include "core/geometry/cell_set.h"
#include "core/render/compositor.h"
#include "core/render/qt_types.h"
#include "core/resolve/baking.h"
#include "core/resolve/resolver.h"
#include "core/resolve/tile_collision.h"
#include "importers/export_formats.h"
#include "tests/support/games.h"
#include "tests/support/grids.h"
#include "tests/support/pictures.h"
#include "tests/support/sample_project.h"

#include <QPolygonF>

namespace rw::test {
namespace {

/// As shares of a cell. They tell a block from either slope.
const Vec probes[] = {{0.3, 0.55}, {0.7, 0.55}};

Vec probeAt(const GridGeometry& grid, Point cell, Vec share)
{
    return Vec(grid.boxOf(cell).origin()) + share * Vec(grid.tile);
}

/// Each engine has its own fonts.
Project withoutText(const Project& project)
{
    return withEach(project, &Project::rooms, [](Room& room) {
        for (Shared<Layer>& shared : room.layers) {
            Layer layer = *shared;
            auto* own = std::get_if<ObjectLayer>(&layer.content);
            for (std::size_t index = own ? own->objects.size() : 0; index-- > 0;) {
                if (own->objects[index]->shape == Shape::Text)
                    own->objects = own->objects.erased(index);
            }
            shared = std::move(layer);
        }
    });
}

/// The collision shapes of all of a room's tiles, where they are in it.
std::vector<QPolygonF> tileShapesOf(const ResolvedRoom& room)
{
    std::vector<QPolygonF> all;
    const auto add = [&](const Tile& tile, const auto& place) {
        const Shared<Tileset>* tileset = room.tilesets.find(tile.tileset);
        const TileDetails* details = tileset ? (*tileset)->details(tile.key) : nullptr;
        for (const Object& shape : details ? details->shapes : std::vector<Object>()) {
            const Vec size((*tileset)->pictureOf(tile.key).value().region.size());
            QPolygonF& polygon = all.emplace_back();
            for (const Vec point : shape.isLine() ? std::vector<Vec>() : shape.outline())
                polygon.append(toQt(place(flippedIn(point, size, tile.flips), size, (*tileset)->offset)));
        }
    };
    for (const ResolvedLayer& layer : room.layers) {
        if (const auto* tiles = layer.layer->as<TileLayer>(); tiles && layer.look.parallax == Vec(1)) {
            tiles->cells.forEachIn(layer.cells, [&](Point cell, TileCell tile) {
                add(tiles->tileOf(tile), [&](Vec point, Vec size, Point offset) {
                    const double height = (tile.flips & flipDiagonal) != 0 ? size.x : size.y;
                    return layer.look.offset + Vec((cell + Point(0, 1)) * layer.cellSize + offset) - Vec(0, height)
                           + point;
                });
            });
        } else if (const auto* objects = layer.layer->as<ObjectLayer>()) {
            for (const Shared<Object>& object : objects->objects) {
                add(object->tile, [&](Vec point, Vec size, Point) {
                    return layer.look.offset
                           + object->toRoom(object->localBox().origin() + point / size * object->size);
                });
            }
        }
    }
    return all;
}

/// A question mark where an engine may say either.
char expectedAt(const ResolvedRoom& room, const std::vector<QPolygonF>& tileShapes, Point cell, Vec share,
                Trial::Collision collision)
{
    using enum TerrainShape;
    const bool isExact = collision == Trial::Collision::ExactShapes;
    const TerrainShape shape = !isExact               ? room.shapeAt(cell)
                               : room.terrainAt(cell) ? room.terrainAt(cell)->shape
                                                      : Open;
    if (collision == Trial::Collision::SlopesAreSolid)
        return shape == Solid || shape == SlopeLeft || shape == SlopeRight || shape == OneWay ? '#' : '.';
    if (shape == Solid || shape == (share.x < 0.5 ? SlopeLeft : SlopeRight))
        return '#';
    // A point on a shape's edge may fall either way.
    const Vec around[] = {{-0.1, -0.1}, {0.1, -0.1}, {-0.1, 0.1}, {0.1, 0.1}};
    const auto inside = std::ranges::count_if(std::span(around, isExact ? 4 : 0), [&](Vec nudge) {
        return std::ranges::any_of(tileShapes, [&](const QPolygonF& polygon) {
            return polygon.containsPoint(toQt(probeAt(room.room->geometry(), cell, share) + nudge), Qt::OddEvenFill);
        });
    });
    return inside == 0 ? '.' : inside == 4 ? '#' : '?';
}

} // namespace

Project oddities()
{
    const Scratch scratch;
    scratch.writeSheet("art.png", 4, 4);
    const Project project =
        must(importOne(scratch.write("oddities.tmx", must(readFile(fixtures() / "oddities/oddities.tmx"))))).project;
    return project;
}

Trial::Trial(std::string_view format) : m_isPremultiplied(format == "godot" || format == "lua")
{
    for (const char* sample : {"top-down", "platformer", "metroidvania"})
        m_games.push_back({sample, loadSample(sample)});
    m_games.push_back({"oddities", oddities()});
    m_games.push_back({"marsh", must(importOne(m_scratch.addMarsh())).project, 0.002});
    const std::pair<const char*, double> maps[] = {
        {"tiled/examples/desert.tmx", 0},
        {"tiled/examples/sewers.tmx", 0},
        {"tiled/examples/perspective_walls.tmx", format == "godot" ? 0.002 : 0}, // Its tiles are centred in odd cells.
        {"tiled/examples/orthogonal-outside.tmx", 0.002},
        {"tiled/examples/isometric_grass_and_water.tmx", 0},
        {"tiled/examples/isometric_staggered_grass_and_water.tmx", 0},
        {"tiled/examples/hexagonal-mini.tmx", 0},
        {"tiled/examples/rpg/island.tmx", 0},
        {"tiled/examples/sticker-knight/map/sandbox.tmx", 0.02},
        {"tuxemon/mods/tuxemon/maps/taba_town.tmx", 0},
        {"ldtk/app/extraFiles/samples/Typical_2D_platformer_example.ldtk", 0},
        {"ldtk/app/extraFiles/samples/AutoLayers_2_stamps.ldtk", 0}};
    for (const auto& [map, leeway] : std::span(maps, corpus().empty() ? 0 : std::size(maps)))
        m_games.push_back({Path(map).stem().string(), withoutText(must(importOne(corpus() / map)).project), leeway});
    for (const GridGeometry& grid : slantedGrids()) {
        Project project = withTerrainAt(siteOnGrid(grid), {{1, 1}, {2, 1}, {4, 4}, {0, 5}});
        // Each engine fills a polygon's edge in its own way.
        m_games.push_back({describe(grid).replace(' ', '-').toStdString(), std::move(project), 0.01});
    }
    for (Game& game : m_games) {
        // No engine draws cliffs, and LDtk has no other grids.
        game.project = withEach(game.project, &Project::rooms, [](Room& room) { room.heights = {}; });
        for (const auto& [name, room] : ByName<Room>(game.project.rooms))
            game.project.rooms =
                format == "ldtk" && !room->grid.isOrthogonal() ? game.project.rooms.without(name) : game.project.rooms;
        must(exportProject(game.project, format, folder() / game.name, allExportFormats()));
        game.project = baked(must(readyForExport(game.project)), BuiltInFields::Filled);
    }
}

Path Trial::pictureFile(const Game& game, const std::string& room) const
{
    return m_scratch / fmt::format("{} {}.png", game.name, room);
}

Json Trial::job() const
{
    Json games = Json::array();
    for (const Game& game : m_games) {
        Json rooms = Json::array();
        for (const auto& [name, room] : game.project.rooms) {
            Json points = Json::array();
            CellSet::rectangle(room->cells()).forEach([&, grid = room->geometry()](Point cell) {
                for (const Vec share : probes)
                    points.push(probeAt(grid, cell, share));
            });
            rooms.push(Json()
                           .add("name", name)
                           .add("size", room->pixelSize())
                           .add("out", pictureFile(game, name).string())
                           .add("probes", std::move(points)));
        }
        games.push(Json().add("name", game.name).add("rooms", std::move(rooms)));
    }
    return Json().add("folder", folder().string()).add("games", std::move(games));
}

QString Trial::pictureFaults() const
{
    // Blending rounds differently on a GPU.
    constexpr int mostRounding = 4;
    std::string faults;
    for (const Game& game : m_games) {
        const Resolver resolver(game.project);
        ImageLibrary images;
        for (const auto& [name, room] : game.project.rooms) {
            const QImage wanted = pictureOf(*resolver.room(name), Rect::at({}, room->pixelSize()), 0, {}, images);
            QImage found = QImage(qPath(pictureFile(game, name))).convertToFormat(QImage::Format_ARGB32);
            if (m_isPremultiplied)
                found.reinterpretAsFormat(QImage::Format_ARGB32_Premultiplied);
            const double share = shareThatDiffers(wanted, found, mostRounding);
            if (share > game.leeway)
                faults += fmt::format("{:.3f}% of '{}' in {} differs\n", 100 * share, name, game.name);
            if (const QString keep = qEnvironmentVariable("ROOMWRIGHT_VIEWS"); share > game.leeway && !keep.isEmpty()) {
                wanted.save(keep + '/' + qPath(game.name + '-' + name) + "-wanted.png");
                QImage(qPath(pictureFile(game, name))).save(keep + '/' + qPath(game.name + '-' + name) + "-found.png");
            }
        }
    }
    return QString::fromStdString(faults);
}

QString Trial::collisionFaults(const std::vector<std::string>& answers, Collision collision) const
{
    std::string faults;
    for (std::size_t next = 0; const Game& game : m_games) {
        const Resolver resolver(game.project);
        for (const auto& [name, room] : game.project.rooms) {
            const std::string& answer = answers.at(next++);
            std::vector<Point> wrong;
            std::size_t place = 0;
            const std::shared_ptr<const ResolvedRoom> resolved = resolver.room(name);
            const std::vector<QPolygonF> tileShapes = tileShapesOf(*resolved);
            CellSet::rectangle(room->cells()).forEach([&](Point cell) {
                for (const Vec share : probes) {
                    const char found = answer.at(place++);
                    if (const char wanted = expectedAt(*resolved, tileShapes, cell, share, collision);
                        wanted != '?' && wanted != found)
                        wrong.push_back(cell);
                }
            });
            if (!wrong.empty())
                faults += fmt::format("{} points of '{}' in {} differ, first in cell {},{}\n", wrong.size(), name,
                                      game.name, wrong[0].x, wrong[0].y);
        }
    }
    return QString::fromStdString(faults);
}

std::vector<std::string> answersIn(const Json& found)
{
    std::vector<std::string> answers;
    for (const Json& game : found["games"].items()) {
        for (const Json& room : game["rooms"].items())
            answers.push_back(room["solid"].text());
    }
    return answers;
}

} // namespace rw::test
