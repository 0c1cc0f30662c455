#include "editor/session/asset_files.h"

#include "core/base/text.h"
#include "core/edit/asset_edits.h"
#include "core/render/images.h"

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
    m_document.apply("Relink " + m_replaced,
                     replaceAsset(m_document.committed(), m_replaced, std::move(*bytes)).map(withImagesMeasured));
}

void AssetFiles::remove(const std::string& file)
{
    m_document.apply("Delete " + file, removeAsset(m_document.committed(), file));
}

} // namespace rw::editor
