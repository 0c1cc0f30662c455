#include "importers/linked/tiled/cell_data.h"

#include "core/base/text.h"
#include "importers/tiled/layer_data.h"

#include <QByteArray>
#include <QtEndian>
#include <zlib.h>
#include <zstd.h>

namespace rw::linked {
namespace {

std::string compressed(std::string bytes, std::string_view method, int level)
{
    std::string packed;
    if (method == "zstd") {
        packed.resize(ZSTD_compressBound(bytes.size()));
        packed.resize(ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(),
                                    level < 1 ? 6 : std::min(level, 22)));
    } else if (!method.empty()) {
        // With zlib, as Tiled does, so that the same cells give the same text.
        z_stream stream{};
        deflateInit2(&stream, level < 0 ? Z_DEFAULT_COMPRESSION : std::clamp(level, 1, 9), Z_DEFLATED,
                     method == "gzip" ? 15 + 16 : 15, 8, Z_DEFAULT_STRATEGY);
        packed.resize(deflateBound(&stream, bytes.size()));
        stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
        stream.avail_in = static_cast<uInt>(bytes.size());
        stream.next_out = reinterpret_cast<Bytef*>(packed.data());
        stream.avail_out = static_cast<uInt>(packed.size());
        deflate(&stream, Z_FINISH);
        packed.resize(stream.total_out);
        deflateEnd(&stream);
    }
    return method.empty() ? bytes : packed;
}

/// A list as its numbers and what stands between them. There is one more of those.
struct NumberList {
    std::vector<std::string_view> gaps;
    std::vector<std::string_view> numbers;

    explicit NumberList(std::string_view text)
    {
        for (std::size_t start = 0; (start = text.find_first_not_of(", \t\r\n")) != std::string_view::npos;) {
            const std::size_t end = std::min(text.find_first_of(", \t\r\n", start), text.size());
            gaps.push_back(text.substr(0, start));
            numbers.push_back(text.substr(start, end - start));
            text.remove_prefix(end);
        }
        gaps.push_back(text);
    }
};

std::string listText(const Gids& gids, std::string_view modelText, int modelWidth, bool isJson)
{
    const NumberList model(modelText);
    const bool fits = model.numbers.size() == gids.cells.size() && modelWidth == gids.area.width;
    const auto gapAt = [&](std::size_t index, std::string_view usual) {
        return index > 0 && index < model.numbers.size() ? model.gaps[index] : usual;
    };
    const std::string_view inRow = gapAt(modelWidth > 1 ? 1 : 0, isJson ? ", " : ",");
    const std::string_view afterRow = gapAt(modelWidth, isJson ? inRow : ",\n");
    const std::string_view margin = isJson ? "" : "\n";
    std::string text(model.numbers.empty() ? margin : model.gaps.front());
    for (std::size_t index = 0; index < gids.cells.size(); ++index) {
        if (index > 0)
            text += fits ? model.gaps[index] : index % gids.area.width == 0 ? afterRow : inRow;
        if (fits && parseInteger(model.numbers[index]) == gids.cells[index])
            text += model.numbers[index];
        else
            text += std::to_string(gids.cells[index]);
    }
    return text.append(model.numbers.empty() ? margin : model.gaps.back());
}

int widthOfHolder(pugi::xml_node holder)
{
    return (holder.attribute("width") ? holder : holder.parent())
        .attribute("width")
        .as_int(holder.root().first_child().attribute("width").as_int());
}

/// `model` holds cells as these are to be held.
void addCells(pugi::xml_node holder, pugi::xml_node data, const Gids& gids, pugi::xml_node model,
              const CellChange& change)
{
    const std::string_view encoding = data.attribute("encoding").value();
    const std::string_view old = model.text().get();
    if (encoding == "csv") {
        holder.text() = listText(gids, old, widthOfHolder(model), change.isJson).c_str();
    } else if (encoding == "base64") {
        std::string bytes(gids.cells.size() * sizeof(std::uint32_t), '\0');
        qToLittleEndian<std::uint32_t>(gids.cells.data(), std::ssize(gids.cells), bytes.data());
        const QByteArray code =
            QByteArray::fromStdString(
                compressed(std::move(bytes), data.attribute("compression").value(), change.compressionLevel))
                .toBase64();
        const std::string_view inner = trimmed(old);
        const std::size_t start = inner.empty() ? 0 : old.find(inner);
        holder.text() = fmt::format("{}{}{}", old.substr(0, start), code.toStdString(),
                                    inner.empty() ? "" : old.substr(start + inner.size()))
                            .c_str();
    } else {
        const bool spellsZeros = static_cast<bool>(model.find_child_by_attribute("gid", "0"));
        for (const std::uint32_t gid : gids.cells) {
            pugi::xml_node tile = holder.append_child("tile");
            if (gid != 0 || spellsZeros)
                tile.append_attribute("gid") = gid;
        }
    }
}

std::uint32_t gidAt(const Gids& gids, Point cell)
{
    return gids.area.contains(cell) ? gids[cell] : 0;
}

Gids storedIn(pugi::xml_node data, pugi::xml_node holder, const Rect& area)
{
    Gids gids(area);
    gids.cells = tiled::decodeTiles(data, holder, gids.cells.size()).value_or(gids.cells);
    return gids;
}

Gids merged(const Rect& area, const Gids& stored, const CellChange& change)
{
    Gids gids(area);
    for (int index = 0; index < std::ssize(gids.cells); ++index) {
        const Point cell = area.origin() + Point(index % area.width, index / area.width);
        const std::uint32_t gid = gidAt(change.after, cell);
        gids.cells[index] = stored.area.contains(cell) && gid == gidAt(change.before, cell) ? stored[cell] : gid;
    }
    return gids;
}

Rect areaOfChunk(pugi::xml_node chunk)
{
    return {chunk.attribute("x").as_int(), chunk.attribute("y").as_int(), chunk.attribute("width").as_int(),
            chunk.attribute("height").as_int()};
}

void addChunks(pugi::xml_node data, const CellChange& change)
{
    const pugi::xml_node model =
        change.source.child("chunk") ? change.source.child("chunk") : change.model.child("chunk");
    const Size side(std::max(model.attribute("width").as_int(16), 1),
                    std::max(model.attribute("height").as_int(16), 1));
    const auto isBlank = [](const Gids& gids) {
        return std::ranges::all_of(gids.cells, [](std::uint32_t gid) { return gid == 0; });
    };
    const auto addChunk = [&](const Gids& gids, pugi::xml_node like, bool isNew) {
        const auto next = std::find_if(data.begin(), data.end(), [&](pugi::xml_node other) {
            return isNew
                   && std::pair(other.attribute("y").as_int(), other.attribute("x").as_int())
                          > std::pair(gids.area.y, gids.area.x);
        });
        pugi::xml_node chunk =
            next == data.end() ? data.append_child("chunk") : data.insert_child_before("chunk", *next);
        for (const auto& [name, value] : {std::pair("x", gids.area.x),
                                          {"y", gids.area.y},
                                          {"width", gids.area.width},
                                          {"height", gids.area.height}})
            chunk.append_attribute(name) = value;
        addCells(chunk, data, gids, like, change);
    };

    Gids rest = change.after;
    for (const pugi::xml_node chunk : change.source.children("chunk")) {
        const Rect area = areaOfChunk(chunk);
        const Gids stored = storedIn(change.source, chunk, area);
        const Gids gids = merged(area, stored, change);
        const Rect inside = area.intersected(rest.area);
        for (int y = inside.y; !inside.empty() && y < inside.bottom(); ++y)
            std::fill_n(&rest[{inside.x, y}], inside.width, 0);
        if (gids.cells == stored.cells)
            data.append_copy(chunk);
        else if (!isBlank(gids))
            addChunk(gids, chunk, false);
    }
    const Rect keys = cellsUnder(rest.area, side);
    for (int index = 0; index < keys.width * keys.height; ++index) {
        const Rect area = Rect::at((keys.origin() + Point(index % keys.width, index / keys.width)) * side, side);
        bool hasAny = false;
        for (int cell = 0; cell < side.x * side.y; ++cell)
            hasAny = hasAny || gidAt(rest, area.origin() + Point(cell % side.x, cell / side.x)) != 0;
        if (hasAny)
            addChunk(merged(area, Gids({}), change), model, true);
    }
}

} // namespace

void addCellData(pugi::xml_node layer, const CellChange& change)
{
    if (change.source && change.before.area == change.after.area && change.before.cells == change.after.cells) {
        layer.append_copy(change.source);
        return;
    }
    const pugi::xml_node model = change.source ? change.source : change.model;
    pugi::xml_node data = layer.append_child("data");
    for (const pugi::xml_attribute attribute : model.attributes())
        data.append_copy(attribute);
    if (!model)
        data.append_attribute("encoding") = "csv";
    if (change.isInfinite)
        return addChunks(data, change);
    const pugi::xml_node old = change.source.parent();
    const Size size(old.attribute("width").as_int(change.before.area.width),
                    old.attribute("height").as_int(change.before.area.height));
    const Gids stored =
        change.source ? storedIn(change.source, change.source, Rect::at(change.before.area.origin(), size)) : Gids({});
    const Size wanted(layer.attribute("width").as_int(), layer.attribute("height").as_int());
    addCells(data, data, merged(Rect::at(change.after.area.origin(), wanted), stored, change),
             model.child("chunk") ? model.child("chunk") : model, change);
}

Rect areaOfChunks(pugi::xml_node owner)
{
    Rect area;
    for (const pugi::xpath_node& chunk : owner.select_nodes(".//data/chunk"))
        area = area.united(areaOfChunk(chunk.node()));
    return area;
}

} // namespace rw::linked
