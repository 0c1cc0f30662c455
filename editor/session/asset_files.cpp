#include "editor/session/asset_files.h"

#include "core/base/text.h"
#include "core/edit/asset_edits.h"
#include "core/edit/rewriting.h"
#include "core/render/images.h"
#include "editor/session/paths.h"

#include <QFileInfo>

#include <set>

namespace rw::editor {
namespace {

Result<std::string> readAsset(const Path& path, const std::string& type)
{
    RW_TRY(std::string bytes, readFile(path));
    if (type == "image")
        RW_CHECK(inFile(path.string(), decodeImage(bytes)));
    return bytes;
}

} // namespace

AssetFiles::AssetFiles(Document& document, Messages& messages) : m_document(document), m_messages(messages)
{
    // A paint program writes a file in several steps, and only the last leaves it whole.
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(80);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_quiet, &QTimer::timeout, this, &AssetFiles::reloadChanged);
    connect(&document, &Document::stateChanged, this, &AssetFiles::followHome);
}

bool AssetFiles::add(const QList<QUrl>& urls)
{
    const auto typeOf = [](const QUrl& url) { return assetTypeOf(url.toLocalFile().toStdString()); };
    if (!m_document.hasProject() || urls.isEmpty() || std::ranges::any_of(urls, &std::string::empty, typeOf))
        return false;
    IdSource ids = IdSource::random();
    Result<AddedAsset> result = AddedAsset{m_document.committed()};
    for (const QUrl& url : urls) {
        const Path path = url.toLocalFile().toStdString();
        result = readAsset(path, typeOf(url)).and_then([&](std::string bytes) {
            return inFile(path.string(), addAsset(result->project, path.filename().string(), std::move(bytes), ids));
        });
        if (!result) {
            m_messages.alert("Nothing was added", result.error());
            return true;
        }
    }
    m_document.apply("Add " + (urls.size() == 1 ? result->file : countOf(urls.size(), "file")), result->project);
    emit added(QString::fromStdString(result->file));
    return true;
}

void AssetFiles::chooseReplacement(const std::string& file)
{
    m_replaced = file;
    emit askForReplacement();
}

void AssetFiles::relink(const QUrl& url)
{
    Result<std::string> bytes = readAsset(url.toLocalFile().toStdString(), assetTypeOf(m_replaced));
    if (!bytes)
        return m_messages.alert("Nothing was changed", bytes.error());
    keepInMemory(m_replaced);
    m_document.apply("Relink " + m_replaced,
                     replaceAsset(m_document.committed(), m_replaced, std::move(*bytes)).map(withImagesMeasured));
}

void AssetFiles::remove(const std::string& file)
{
    keepInMemory(file);
    m_document.apply("Delete " + file, removeAsset(m_document.committed(), file));
}

void AssetFiles::keepInMemory(const std::string& file)
{
    const Shared<Asset>* found = m_document.committed().assets.find(file);
    const Result<std::string> bytes = found ? (*found)->read() : fail("");
    if (!bytes)
        return;
    const Shared<Asset> old = *found;
    const Shared<Asset> held = Asset{Asset::holding(*bytes).read, old->revision};
    m_document.amend([&](Project& project, bool) {
        if (const Shared<Asset>* own = project.assets.find(file); own && own->isSame(old))
            project.assets = project.assets.with(file, held);
    });
}

void AssetFiles::followHome()
{
    const std::optional<Document::Home>& home = m_document.home();
    const Path folder = m_document.projectFolder();
    const ByName<Asset> saved = home ? home->saved.assets : ByName<Asset>();
    if (folder == m_folder && saved == m_saved)
        return;
    // What a save has just written is no outside change.
    m_folder = folder;
    m_saved = saved;
    m_stamps = watch();
}

AssetFiles::Stamps AssetFiles::watch()
{
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    Stamps stamps;
    if (m_folder.empty())
        return stamps;
    QStringList paths{shownPath(m_folder), shownPath(m_folder / "assets")};
    for (const Path& file : listFiles(m_folder / "assets").value_or(std::vector<Path>())) {
        const QFileInfo info(shownPath(m_folder / "assets" / file));
        stamps[("assets" / file).generic_string()] = {info.lastModified(), info.size()};
        paths << info.filePath() << info.path();
    }
    paths.removeDuplicates();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (!paths.isEmpty())
        m_watcher.addPaths(paths);
    return stamps;
}

void AssetFiles::reloadChanged()
{
    const Stamps before = std::exchange(m_stamps, watch());
    Stamps changed;
    std::ranges::set_symmetric_difference(before, m_stamps, std::inserter(changed, changed.end()));
    for (const auto& [file, stamp] : changed)
        reload(file);
}

void AssetFiles::reload(const std::string& file)
{
    // Held, not read on demand: a later save may remove the file while a step still has it.
    const Result<std::string> bytes = readFile(m_folder / file);
    const Shared<Asset> asset = Asset{Asset::holding(bytes.value_or("")).read, IdSource::random().next()};
    const Result<Size> size = bytes.and_then(measureImage);
    const ByName<Asset> saved = m_document.home()->saved.assets;
    m_document.amend([&](Project& project, bool isSaved) {
        // A step in which the designer has replaced or deleted the file keeps that.
        const Shared<Asset>* own = project.assets.find(file);
        const Shared<Asset>* onDisk = saved.find(file);
        if (own && onDisk ? !own->isSame(*onDisk) : own != onDisk)
            return;
        project.assets = bytes ? project.assets.with(file, asset) : project.assets.without(file);
        if (size && !isSaved)
            project =
                withEach(project, &Project::tilesets, [&](Tileset& tileset) { tileset.noteImageSize(file, *size); });
    });
}

} // namespace rw::editor
