#include "importers/tiled/tmx_tilesets.h"

#include "core/base/limits.h"
#include "core/foreign/tiled_conventions.h"
#include "core/tiled/old_wang_sets.h"
#include "importers/tiled/tmx_map.h"
#include "importers/tiled/tmx_properties.h"

#include <QByteArray>

namespace rw::tiled {
namespace {

constexpr IntRange withinImage{0, limits::imageSide};

std::uint32_t tileNumber(XmlFields& fields, const char* name)
{
    return static_cast<std::uint32_t>(fields.whole(name, 0, idMask));
}

/// A sheet of some width for tiles whose image is unknown, so that their numbers are kept.
Size standInImageSize(const Tileset& tileset, int columns)
{
    const Size step = tileset.tileSize + tileset.spacing;
    const long long width =
        tileset.margin + static_cast<long long>(columns > 0 ? columns : 64) * step.x - tileset.spacing;
    return {std::min<long long>(width, limits::imageSide), std::min(tileset.margin + step.y, limits::imageSide)};
}

/// Names a collection's images first, since an animation may refer to a later one. Rooms know an image by its name,
/// so one that an earlier import named keeps that name, whatever has been added or removed around it.
void nameImages(XmlFields& fields, const Tileset* earlier, TileNumbering& numbering)
{
    std::map<std::string, std::string> earlierNames;
    std::set<std::string> taken;
    for (const auto& [key, details] : earlier ? earlier->tiles : decltype(Tileset::tiles)()) {
        earlierNames[details.extras[notesKey]["id"].text()] = key.image;
        taken.insert(key.image);
    }
    for (const pugi::xml_node element : fields.children("tile")) {
        XmlFields tile(fields.file(), element);
        const std::uint32_t number = tileNumber(tile, "id");
        std::string source = element.child("image").attribute("source").value();
        std::ranges::replace(source, '\\', '/');
        const std::string stem = usableName(Path(source).stem().string());
        std::string name = earlierNames[tile.text("id")];
        if (name.empty())
            name = unusedName(taken.contains(stem) ? fmt::format("{}-{}", stem, number) : stem,
                              [&](const std::string& other) { return taken.contains(other); });
        taken.insert(numbering.images[number] = name);
    }
}

} // namespace

std::optional<TileKey> TileNumbering::keyOf(std::uint32_t number) const
{
    if (columns == 0) {
        const auto image = images.find(number);
        return image == images.end() ? std::nullopt : std::optional(TileKey{.image = image->second});
    }
    const TileKey key{.row = static_cast<int>(number) / columns, .column = static_cast<int>(number) % columns};
    return key.row < limits::imageSide ? std::optional(key) : std::nullopt;
}

void GidTable::add(std::uint32_t firstGid, std::shared_ptr<const TileNumbering> numbering)
{
    m_listed.push_back(numbering->tileset);
    m_tilesets[firstGid] = std::move(numbering);
}

std::pair<const TileNumbering*, std::uint32_t> GidTable::locate(std::uint32_t gid) const
{
    auto found = m_tilesets.upper_bound(gid & idMask);
    if (found == m_tilesets.begin())
        return {};
    --found;
    return {found->second.get(), (gid & idMask) - found->first};
}

std::optional<Tile> GidTable::tile(std::uint32_t gid) const
{
    const auto [numbering, number] = locate(gid);
    const std::optional<TileKey> key = numbering && !numbering->terrain ? numbering->keyOf(number) : std::nullopt;
    return key ? std::optional(Tile{numbering->tileset, *key, flipsOf(gid)}) : std::nullopt;
}

std::string GidTable::terrain(std::uint32_t gid) const
{
    const auto [numbering, number] = locate(gid);
    return numbering && numbering->terrain && numbering->terrain->contains(number) ? numbering->terrain->at(number)
                                                                                   : "";
}

std::vector<std::string> GidTable::tilesets() const
{
    std::vector<std::string> names;
    for (const auto& [firstGid, numbering] : m_tilesets) {
        if (!numbering->terrain && std::ranges::find(names, numbering->tileset) == names.end())
            names.push_back(numbering->tileset);
    }
    return names;
}

ImportedImage readImage(ImportJob& job, XmlFields& image)
{
    const XmlFile& file = image.file();
    image.ignore({"source", "format", "width", "height"});
    if (const std::optional<Error> warning = image.leftOut())
        job.warn(*warning);
    if (!image.has("source")) {
        const std::string bytes = QByteArray::fromBase64(image.child("data").text().get()).toStdString();
        return job.addImage(Path("embedded." + image.text("format", "png")), bytes, file.at(image.element()));
    }
    return job.addImage(followPath(file.path(), image.text("source")), file.at(image.element()));
}

GidTable TilesetReader::readAll(XmlFields& owner, Size tileSize)
{
    GidTable table;
    XmlFile& file = owner.file();
    for (const pugi::xml_node element : owner.children("tileset")) {
        const auto firstGid = static_cast<std::uint32_t>(XmlFields(file, element).whole("firstgid", 1, idMask));
        auto numbering = element.attribute("source") ? readExternal(file, element, tileSize) : read(file, element);
        if (file.failed())
            break;
        table.add(firstGid, std::move(numbering));
    }
    return table;
}

std::shared_ptr<const TileNumbering> TilesetReader::readExternal(XmlFile& from, pugi::xml_node element, Size tileSize)
{
    const std::string written = element.attribute("source").value();
    const Path path = followPath(from.path(), written);
    std::shared_ptr<const TileNumbering>& known = m_files[m_job.game ? path.lexically_normal() : realPath(path)];
    if (known)
        return known;
    if (!m_job.exists(path)) {
        m_job.warn(from.at(
            element,
            fmt::format(
                "the tileset '{}' is missing; its tiles are drawn in magenta until the map is imported again with it",
                written)));
        Tileset standIn{.name = path.stem().string() + "-missing",
                        .tileSize = tileSize,
                        .extras = extrasWith(Json().add(keptSource, written))};
        standIn.file = "assets/" + usableName(path.filename().string()) + ".missing";
        standIn.imageSize = standInImageSize(standIn, 0);
        const int columns = standIn.gridSize().x;
        // Its columns are a guess, so the real tileset must never take its place under maps that were read with it.
        return known = add(from, {}, std::move(standIn), {.columns = columns});
    }
    Result<std::string> text = m_job.read(path);
    if (!text) {
        from.reject(text.error());
        return nullptr;
    }
    XmlFile file(path, std::move(*text));
    file.expectRoot("tileset");
    addNamedFiles(m_job, file);
    known = read(file, file.root());
    if (const Result<> status = file.status(); !status)
        from.reject(status.error());
    return known;
}

std::shared_ptr<const TileNumbering> TilesetReader::read(XmlFile& file, pugi::xml_node element)
{
    const bool external = element == file.root();
    XmlFields fields(file, element);
    fields.ignore({"firstgid", "version", "tiledversion", "tilecount"});
    // A sheet's follow from its image. A collection's are only how Tiled shows it.
    if (element.attribute("columns").as_int() == 0)
        fields.ignore({"columns"});
    if (const int flipped = upgradeWangSets(element); flipped > 0)
        m_job.warn(file.at(
            element,
            fmt::format("Wang tiles with hflip, vflip or dflip are left out, as by Tiled since 1.5 ({})", flipped)));
    XmlFields offset(file, fields.child("tileoffset"));
    const IntRange shift{-limits::imageSide, limits::imageSide};
    const std::string ownName = fields.text("name");
    Tileset tileset{.name = external ? file.path().stem().string() : ownName,
                    .className = fields.text("class"),
                    .tileSize = {std::max(fields.integer("tilewidth", withinImage), 1),
                                 std::max(fields.integer("tileheight", withinImage), 1)},
                    .margin = fields.integer("margin", withinImage, 0),
                    .spacing = fields.integer("spacing", withinImage, 0),
                    .offset = {offset.integer("x", shift, 0), offset.integer("y", shift, 0)},
                    .properties = readProperties(fields, {})};

    TileNumbering numbering;
    if (!m_job.game && takeProperty(tileset.properties, roleProperty).text() == terrainRole) {
        numbering.terrain.emplace();
        for (const pugi::xml_node tileElement : fields.children("tile")) {
            XmlFields tile(file, tileElement);
            (*numbering.terrain)[tileNumber(tile, "id")] = tile.className();
        }
        return std::make_shared<const TileNumbering>(std::move(numbering));
    }
    if (file.failed())
        return nullptr;
    if (element.child("image"))
        numbering.columns = readSheet(fields, tileset);
    else
        nameImages(fields, external ? m_job.importedFrom(&Project::tilesets, file.path()) : nullptr, numbering);
    readTiles(fields, tileset, numbering);
    tileset.extras = extrasWith(fields.notes().addUnless(usableName(tileset.name), "name", ownName));
    if (m_job.game)
        tileset.extras.add(
            linkKeyName,
            Json().add("columns", numbering.columns).add("across", tileset.gridSize().x).add("title", ownName));
    std::shared_ptr<const TileNumbering> added =
        add(file, external ? file.path() : Path(), std::move(tileset), std::move(numbering));
    if (added && !m_job.game)
        addWangRules(m_job, file, element, *added);
    return added;
}

int TilesetReader::readSheet(XmlFields& fields, Tileset& tileset)
{
    XmlFields image(fields.file(), fields.child("image"));
    tileset.transparent = image.color("trans");
    const ImportedImage found = readImage(m_job, image);
    tileset.file = found.asset;
    const Size recorded{image.integer("width", withinImage, 0), image.integer("height", withinImage, 0)};
    tileset.imageSize = recorded;
    int columns = fields.integer("columns", withinImage, 0);
    columns = columns > 0 ? columns : tileset.gridSize().x;

    if (found.size)
        tileset.imageSize = *found.size;
    else if (tileset.gridSize().x == 0)
        tileset.imageSize = standInImageSize(tileset, columns);
    if (columns > 0 && columns != tileset.gridSize().x)
        m_job.warn(fields.file().at(
            image.element(), fmt::format("the image has {} columns of tiles, where the tileset recorded {}; each "
                                         "tile keeps its column and row",
                                         tileset.gridSize().x, columns)));
    return std::max(columns > 0 ? columns : tileset.gridSize().x, 1);
}

void TilesetReader::readTiles(XmlFields& fields, Tileset& tileset, TileNumbering& numbering)
{
    XmlFile& file = fields.file();
    const auto keyOf = [&](XmlFields& holder, const char* name) {
        const std::optional<TileKey> key = numbering.keyOf(tileNumber(holder, name));
        if (!key)
            m_job.warn(file.at(holder.element(), "this names a tile that the tileset does not have, and is left out"));
        return key;
    };
    const auto listed = fields.children("tile");
    const bool isInOrder = std::is_sorted(listed.begin(), listed.end(), [](pugi::xml_node a, pugi::xml_node b) {
        return a.attribute("id").as_llong() < b.attribute("id").as_llong();
    });
    for (const pugi::xml_node element : listed) {
        XmlFields tile(file, element);
        const std::optional<TileKey> key = keyOf(tile, "id");
        TileDetails details{.className = tile.className(),
                            .weight = tile.number("probability", 1),
                            .properties = readProperties(tile, {})};
        details.terrain = takeProperty(details.properties, terrainProperty).text();
        for (const pugi::xml_node frameElement : tile.child("animation").children("frame")) {
            XmlFields frame(file, frameElement);
            if (const std::optional<TileKey> shown = keyOf(frame, "tileid"))
                details.frames.push_back({*shown, frame.integer("duration", {0, std::numeric_limits<int>::max()})});
        }
        if (tileset.isCollection() && element.child("image")) {
            XmlFields image(file, tile.child("image"));
            const ImportedImage found = readImage(m_job, image);
            const Size size = found.size.value_or(
                Size(image.integer("width", withinImage, 0), image.integer("height", withinImage, 0)));
            details.file = found.asset;
            details.region = {tile.integer("x", withinImage, 0), tile.integer("y", withinImage, 0),
                              tile.integer("width", withinImage, size.x), tile.integer("height", withinImage, size.y)};
            details.cropped = details.region != Rect::at({}, size);
        }
        Json groupNotes;
        if (element.child("objectgroup").child("object")) {
            XmlFields group(file, tile.child("objectgroup"));
            for (const pugi::xml_node shape : group.children("object"))
                details.shapes.push_back(readCollisionShape(file, shape));
            groupNotes = group.notes();
        }
        Json notes = tile.notes();
        if (tileset.isCollection())
            notes.add("id", tile.text("id"));
        if (tileset.isCollection() && !isInOrder)
            notes.add(keptPlace, tileset.tiles.size());
        details.extras = extrasWith(std::move(notes));
        details.extras.addUnless({}, shapesNotesKey, std::move(groupNotes));
        if (key)
            tileset.tiles[*key] = std::move(details);
    }
}

std::string TilesetReader::linkEmbedded(const XmlFile& file, const Tileset& tileset,
                                        const ImportJob::Build<Tileset>& build)
{
    for (const auto& [name, other] : m_job.project().tilesets) {
        if (!linkOf(*other).find("part") || linkOf(*other)["name"].text() != tileset.name)
            continue;
        Tileset same = tileset;
        same.name = name;
        same.id = other->id;
        same.extras.set(linkKeyName, linkOf(*other));
        if (same == *other && linkOf(tileset)["columns"] == linkOf(*other)["columns"])
            return name;
    }
    const std::string part = unusedName(tileset.name.empty() ? "tileset" : tileset.name, [&](const std::string& each) {
        return m_job.importedFrom(&Project::tilesets, m_job.partOf(file.path(), each)) != nullptr;
    });
    return m_job.place(&Project::tilesets, "tileset", std::string(tileset.name), m_job.partOf(file.path(), part), build)
        .value();
}

std::shared_ptr<const TileNumbering> TilesetReader::add(XmlFile& file, const Path& source, Tileset tileset,
                                                        TileNumbering numbering)
{
    if (file.failed())
        return nullptr;
    const std::string wanted = tileset.name;
    const auto build = [&](const std::string& name, Id id) -> Result<Tileset> {
        tileset.name = name;
        tileset.id = id;
        return tileset;
    };
    numbering.tileset = m_job.game && source.empty()
                            ? linkEmbedded(file, tileset, build)
                            : m_job.place(&Project::tilesets, "tileset", wanted, source, build).value();
    return std::make_shared<const TileNumbering>(std::move(numbering));
}

} // namespace rw::tiled
