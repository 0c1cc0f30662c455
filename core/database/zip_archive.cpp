#include "core/base/limits.h"
#include "core/database/archives.h"

#include <zip.h>

#include <memory>

namespace rw {
namespace {

/// An archive in memory, which outlives being closed so that what was written can be read.
struct OpenZip {
    std::unique_ptr<zip_source_t, decltype(&zip_source_free)> source{nullptr, zip_source_free};
    std::unique_ptr<zip_t, decltype(&zip_discard)> zip{nullptr, zip_discard};
};

Result<OpenZip> openZip(const std::string& bytes)
{
    zip_error_t error;
    zip_error_init(&error);
    OpenZip open;
    open.source.reset(zip_source_buffer_create(bytes.data(), bytes.size(), 0, &error));
    open.zip.reset(open.source ? zip_open_from_source(open.source.get(), 0, &error) : nullptr);
    const std::string cause = zip_error_strerror(&error);
    zip_error_fini(&error);
    if (!open.zip)
        return fail("the zip archive is damaged: {}", cause);
    zip_source_keep(open.source.get());
    return open;
}

Result<ArchiveFiles> readZip(const std::string& bytes)
{
    RW_TRY(const OpenZip open, openZip(bytes));
    ArchiveFiles files;
    std::size_t left = limits::fileBytes;
    for (zip_int64_t index = 0; index < zip_get_num_entries(open.zip.get(), 0); ++index) {
        zip_stat_t entry;
        if (zip_stat_index(open.zip.get(), index, 0, &entry) != 0 || std::string_view(entry.name).ends_with('/'))
            continue;
        if (entry.size > left)
            return fail("the archive unpacks to more than the limit of 1 GiB");
        left -= entry.size;
        // One byte more than it declares, to reach the checksum and to notice if there is more.
        std::string content(entry.size + 1, '\0');
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(open.zip.get(), index, 0),
                                                                      zip_fclose);
        if (!file || zip_fread(file.get(), content.data(), content.size()) != static_cast<zip_int64_t>(entry.size)
            || zip_fread(file.get(), &content.back(), 1) != 0)
            return fail("the entry '{}' is damaged or encrypted", entry.name);
        content.pop_back();
        files[entry.name] = std::move(content);
    }
    return files;
}

Result<std::string> rewriteZip(const std::string& bytes, const ArchiveChanges& changes)
{
    RW_TRY(OpenZip open, openZip(bytes));
    zip_t* const zip = open.zip.get();
    ArchiveChanges all = changes;
    all[".mfdb_lock"] = std::nullopt;
    for (const auto& [name, content] : all) {
        zip_source_t* const source = content ? zip_source_buffer(zip, content->data(), content->size(), 0) : nullptr;
        if (const zip_int64_t index = zip_name_locate(zip, name.c_str(), 0); !content && index >= 0)
            zip_delete(zip, index);
        if (content && (!source || zip_file_add(zip, name.c_str(), source, ZIP_FL_OVERWRITE | ZIP_FL_ENC_UTF_8) < 0)) {
            zip_source_free(source);
            return fail("'{}' cannot be put in the archive: {}", name, zip_strerror(zip));
        }
    }
    if (zip_close(zip) != 0)
        return fail("the archive cannot be written: {}", zip_strerror(zip));
    std::ignore = open.zip.release();
    zip_stat_t whole;
    zip_source_stat(open.source.get(), &whole);
    std::string written(whole.size, '\0');
    if (zip_source_open(open.source.get()) != 0
        || zip_source_read(open.source.get(), written.data(), written.size()) != std::ssize(written))
        return fail("the archive cannot be written");
    zip_source_close(open.source.get());
    return written;
}

} // namespace

const ArchiveFormat zipArchive{[](std::string_view bytes) { return bytes.starts_with("PK"); }, readZip, rewriteZip};

} // namespace rw
