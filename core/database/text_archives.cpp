#include "core/base/text.h"
#include "core/database/archives.h"
#include "core/json/json_scanner.h"
#include "core/json/json_splice.h"
#include "core/registry/bejson.h"
#include "core/registry/row_edits.h"

#include <QCryptographicHash>

#include <filesystem>

namespace rw {
namespace {

bool isPackage(std::string_view bytes)
{
    if (bytes.find("MFDB-132") == std::string_view::npos)
        return false;
    const Result<Table> table = readBejson(bytes);
    return table && table->findColumn("Relative_Path") && table->findColumn("File_Content");
}

Result<ArchiveFiles> readPackage(const std::string& bytes)
{
    RW_TRY(const Table table, readBejson(bytes));
    ArchiveFiles files;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const Json file = table.record(row);
        const std::string& content = file["File_Content"].text();
        files[file["Relative_Path"].text()] =
            file["Is_Binary"].isTrue() ? QByteArray::fromBase64(content.c_str()).toStdString() : content;
    }
    return files;
}

/// Older packages hash with SHA-1, and their readers expect that still.
std::string hashOf(const std::string& content, const Json& oldHash)
{
    const auto kind = oldHash.text().size() == 40 ? QCryptographicHash::Sha1 : QCryptographicHash::Sha256;
    return QCryptographicHash::hash(QByteArray::fromStdString(content), kind).toHex().toStdString();
}

Result<std::string> rewritePackage(const std::string& bytes, const ArchiveChanges& changes)
{
    RW_TRY(Table table, readBejson(bytes));
    IdSource ids = IdSource::random();
    for (const auto& [path, content] : changes) {
        std::size_t row = 0;
        while (row < table.rows.size() && table.cell(row, *table.findColumn("Relative_Path")) != path)
            ++row;
        Json cells = Json::object();
        if (row == table.rows.size()) {
            table = withRowInserted(table, row, ids);
            cells.add("Relative_Path", path).add("File_Name", std::filesystem::path(path).filename().string());
            cells.add("File_Extension", std::filesystem::path(path).extension().string()).add("Is_Mounted", false);
        }
        if (!content) {
            table = withoutRows(table, {row});
            continue;
        }
        cells.add("File_Content", *content)
            .add("Is_Binary", false)
            .add("File_Hash", hashOf(*content, table.record(row)["File_Hash"]));
        for (const std::string& name : cells.keys()) {
            if (const std::optional<std::size_t> column = table.findColumn(name)) {
                RW_TRY(table, table.withCell(row, *column, cells[name]));
            }
        }
    }
    return table.text();
}

bool isBundle(std::string_view bytes)
{
    if (bytes.find(".mfdb.bejson\"") == std::string_view::npos)
        return false;
    JsonScanner scanner(bytes);
    bool found = false;
    const bool isObject = scanner.enter('{');
    for (std::string key; isObject && !found && scanner.nextKey(key); scanner.skip())
        found = key.ends_with(".mfdb.bejson");
    return found;
}

Result<ArchiveFiles> readBundle(const std::string& bytes)
{
    JsonScanner scanner(bytes);
    scanner.skip();
    RW_CHECK(scanner.finish());
    ArchiveFiles files;
    for (const JsonItem& item : itemsAt(bytes, 0))
        files[item.key] = bytes.substr(item.from, item.to - item.from);
    return files;
}

Result<std::string> rewriteBundle(const std::string& bytes, const ArchiveChanges& changes)
{
    std::string text = bytes;
    for (const auto& [path, content] : changes)
        text = content ? withKeySet(std::move(text), 0, path, Json::verbatim(std::string(trimmed(*content))))
                       : withoutKey(std::move(text), 0, path);
    return text;
}

} // namespace

const ArchiveFormat packageArchive{isPackage, readPackage, rewritePackage};
const ArchiveFormat bundleArchive{isBundle, readBundle, rewriteBundle};

} // namespace rw
