#include "exporters/export_job.h"

#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/edit/asset_edits.h"
#include "core/foreign/file_properties.h"
#include "core/model/names.h"
#include "core/render/images.h"
#include "core/render/qt_types.h"
#include <QFile>

namespace rw {

void ExportJob::forEachRoom(const std::function<void(const ResolvedRoom&, Output&)>& write, const std::string& given)
{
    // A property may name another room, and which file a room gets may depend on the names of the others.
    std::string names;
    for (const auto& [name, room] : project.rooms)
        names.append(name).append("/");
    const std::string context = Id{}.derive(names).derive(given).text();
    std::vector<Shared<Room>> wanted;
    for (const auto& [name, room] : project.rooms) {
        if (const auto known = rooms.find(name); known != rooms.end() && known->second.context == context)
            filesKept += known->second.files.size();
        else
            wanted.push_back(room);
    }
    const TerrainTypes types(project);
    std::vector<Output> outputs(wanted.size());
    forEachInParallel(wanted.size(),
                      [&](std::size_t index) { write(resolve(project, wanted[index], types), outputs[index]); });
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        ExportedRoom& made = rooms[wanted[index]->name] = {{}, std::move(outputs[index].warnings), context};
        for (const Path& file : outputs[index].files.paths())
            made.files[file] = {};
        files.add(std::move(outputs[index].files));
    }
    roomsMade = wanted.size();
    for (const auto& [name, room] : rooms)
        warnings.insert(warnings.end(), room.warnings.begin(), room.warnings.end());
}

void ExportJob::addPng(const Path& file, const QImage& image)
{
    const QImage pixels = image.depth() == 32 ? image : image.convertToFormat(QImage::Format_ARGB32);
    const Id hash =
        hashOf({reinterpret_cast<const char*>(pixels.constBits()), static_cast<std::size_t>(pixels.sizeInBytes())});
    const std::string context = fmt::format("{} {} {}", hash.text(), pixels.width(), static_cast<int>(image.format()));
    if (ExportedRoom& known = rooms['/' + file.generic_string()]; known.context == context) {
        ++filesKept;
    } else {
        known = {{{file, {}}}, {}, context};
        files.write(file, encodePng(image));
    }
}

Result<> ExportJob::addImages()
{
    std::set<std::string> namedAsAssets = drawnFiles(project);
    for (const ListedAsset& listed : listedAssets(project))
        namedAsAssets.insert(listed.file);
    std::set<std::string> used = namedAsAssets;
    for (const auto& [file, uses] : assetUses(project))
        used.insert(file);
    for (const auto& [file, asset] : project.assets) {
        if (file.starts_with(gameFilesFolder))
            used.insert(file);
    }
    for (const std::string& file : used) {
        const Shared<Asset>* asset = project.assets.find(file);
        if (!asset)
            continue;
        RW_TRY(std::string bytes, (*asset)->read());
        // A tileset, a sprite or the Assets registry names it by its path in the project.
        if (exportedPath(file) != file && namedAsAssets.contains(file))
            files.write(file, bytes);
        files.write(exportedPath(file), std::move(bytes));
    }
    return {};
}

void ExportJob::addStarter(const Path& file, std::string bytes)
{
    if (isFile(folder / file))
        ++filesKept;
    else
        files.write(file, std::move(bytes));
}

std::string engineFile(std::string_view name)
{
    QFile file(":/engines/" + toQt(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
}

std::string FileNames::stemFor(const std::string& name)
{
    return unusedName(checkName(name) ? name : usableName(name),
                      [&](const std::string& other) { return !m_taken.insert(foldCase(other)).second; });
}

} // namespace rw
