#include "exporters/export_cache.h"

#include "core/base/hash.h"
#include "core/json/json_scanner.h"
#include "core/store/project_files.h"

namespace rw {
namespace {

/// Its tiles are hashed as they are in memory, which takes a fraction of the time of spelling them.
Id digestOfRoom(Room room)
{
    Hasher hasher;
    const auto add = [&hasher](const auto& plain) {
        hasher.add({reinterpret_cast<const char*>(&plain), sizeof plain});
    };
    for (Shared<Layer>& shared : room.layers) {
        if (!shared->as<TileLayer>())
            continue;
        Layer layer = *shared;
        const Grid<TileCell> cells = std::exchange(std::get<TileLayer>(layer.content).cells, {});
        add(cells.chunks().size());
        for (const auto& [key, chunk] : cells.chunks()) {
            add(key);
            add(*chunk);
        }
        shared = std::move(layer);
    }
    hasher.add(fileText(room));
    return hasher.result();
}

Json stampAsJson(const FileStamp& stamp)
{
    return Json::array().push(stamp.size).push(static_cast<long long>(stamp.node)).push(stamp.changed);
}

FileStamp stampFromJson(const Json& json)
{
    const auto part = [&json](std::size_t index) {
        return index < json.items().size() ? json.items()[index].integer().value_or(0) : 0;
    };
    return {static_cast<std::uint64_t>(part(0)), static_cast<std::uint64_t>(part(1)), part(2)};
}

} // namespace

ExportCache::ExportCache(Path file, const Project& project) : m_file(std::move(file))
{
    std::vector<Id> digests(project.rooms.size() + project.tilesets.size());
    forEachInParallel(digests.size(), [&](std::size_t index) {
        digests[index] = index < project.rooms.size()
                             ? digestOfRoom(*project.rooms.entry(index).second)
                             : hashOf(fileText(*project.tilesets.entry(index - project.rooms.size()).second));
    });
    auto digest = digests.begin();
    for (const auto& [name, room] : project.rooms)
        m_digests[name] = *digest++;

    Hasher hasher;
    const auto add = [&hasher](const std::string& name, Id content) {
        hasher.add(fmt::format("{} {}\n", content.text(), name));
    };
    add(toText(stampAsJson(stampOf("/proc/self/exe"))), hashOf(fileText(*project.settings)));
    for (const auto& [name, tileset] : project.tilesets)
        add(name, *digest++);
    for (const auto& [name, sprite] : project.sprites)
        add(name, hashOf(fileText(*sprite)));
    for (const auto& [name, registry] : project.registries)
        add(name, hashOf(registry->table.text()));
    for (const auto& [name, asset] : project.assets)
        add(name, asset->revision ? asset->revision : hashOf(asset->read().value_or("")));
    m_surroundings = hasher.result();
}

ExportCache::Rooms ExportCache::read() const
{
    const std::string text = readFile(m_file).value_or("");
    const std::string_view body = std::string_view(text).substr(std::min(text.find('\n'), text.size()));
    if (!text.starts_with(m_surroundings.derive(hashOf(body).text()).text()))
        return {};
    Rooms rooms;
    for (const Json all = parseJson(body).value_or(Json()); const Json& entry : all.items()) {
        const std::string& name = entry["room"].text();
        if (digestOf(name).text() != entry["digest"].text())
            continue;
        ExportedRoom& room = rooms[name] = {.context = entry["context"].text()};
        for (std::size_t index = 0; const std::string& file : entry["files"].keys())
            room.files[file] = stampFromJson(entry["files"].items()[index++]);
        for (const Json& warning : entry["warnings"].items())
            room.warnings.push_back({warning["cause"].text(), warning["file"].text(),
                                     static_cast<int>(warning["line"].integer().value_or(0)),
                                     static_cast<int>(warning["column"].integer().value_or(0))});
    }
    return rooms;
}

void ExportCache::write(const Rooms& rooms) const
{
    Json all = Json::array(Json::Layout::Block);
    for (const auto& [name, room] : rooms) {
        Json files = Json::object();
        for (const auto& [file, stamp] : room.files)
            files.add(file.string(), stampAsJson(stamp));
        Json warnings = Json::array();
        for (const Error& each : room.warnings)
            warnings.push(Json()
                              .add("cause", each.cause)
                              .add("file", each.file)
                              .add("line", each.line)
                              .add("column", each.column));
        Json entry = Json().add("room", name).add("digest", digestOf(name).text()).add("context", room.context);
        all.push(entry.add("files", std::move(files)).add("warnings", std::move(warnings)));
    }
    // The first line vouches for the rest, and for what it was made from.
    const std::string body = '\n' + toFileText(all);
    FileBatch batch;
    batch.write(m_file, m_surroundings.derive(hashOf(body).text()).text() + body);
    [[maybe_unused]] const Result<> written = batch.saveOver({}, FileBatch::Durability::Cached);
}

} // namespace rw
