#include "core/store/private_folder.h"

#include "core/base/hash.h"
#include "core/json/json_scanner.h"
#include "core/store/file_batch.h"

namespace rw {

namespace {

Result<> writePrivate(const Path& project, const Path& file, std::string bytes)
{
    FileBatch batch;
    if (!project.empty())
        batch.write(project / privateFolder / ".gitignore", "*\n");
    batch.write(file, std::move(bytes));
    // The folder of a project that has been moved is not made again.
    return project.empty() || isFolder(project) ? batch.saveOver({}, FileBatch::Durability::Flushed)
                                                : inFile<void>(project.string(), fail("there is no such folder"));
}

} // namespace

Path keptCopyOf(const Path& project, const Path& file, std::string_view bytes)
{
    return project / privateFolder / "removed" / (hashOf(bytes).text() + ' ' + file.filename().string());
}

Result<> keepCopyOf(const Path& project, const Path& file)
{
    RW_TRY(const std::string bytes, readFile(project / file));
    return writePrivate(project, keptCopyOf(project, file, bytes), bytes);
}

// A bundle is a line of JSON that gives each file's length, or null, and then their bytes one after another.

Result<> writeBundle(const Path& project, const Path& file, const std::vector<FileTexts>& sets)
{
    Json index = Json::array();
    std::string bytes;
    for (const FileTexts& texts : sets) {
        Json lengths = Json::object();
        for (const auto& [name, text] : texts) {
            lengths.add(name, text ? Json(text->size()) : Json());
            bytes += text.value_or("");
        }
        index.push(std::move(lengths));
    }
    return writePrivate(project, file, toFileText(index) + bytes);
}

Result<std::vector<FileTexts>> readBundle(const Path& file, std::size_t count)
{
    RW_TRY(const std::string bytes, readFile(file));
    std::string_view rest = bytes;
    const std::size_t end = std::min(rest.find('\n'), rest.size());
    RW_TRY(const Json index, inFile(file.string(), parseJson(rest.substr(0, end))));
    rest.remove_prefix(std::min(end + 1, rest.size()));
    std::vector<FileTexts> sets;
    for (const Json& lengths : index.items()) {
        FileTexts& texts = sets.emplace_back();
        for (std::size_t place = 0; place < lengths.keys().size(); ++place) {
            const std::optional<long long> length = lengths.items()[place].integer();
            if (length && (*length < 0 || *length > std::ssize(rest)))
                return inFile<std::vector<FileTexts>>(file.string(), fail("it has been cut short"));
            texts[lengths.keys()[place]] = length ? FileText(rest.substr(0, *length)) : std::nullopt;
            rest.remove_prefix(length.value_or(0));
        }
    }
    sets.resize(count);
    return sets;
}

Json readViewState(const Path& project)
{
    return readFile(project / privateFolder / "view.json").and_then(parseJson).value_or(Json());
}

Result<> writeViewState(const Path& project, const Json& state)
{
    return writePrivate(project, project / privateFolder / "view.json", toFileText(state));
}

} // namespace rw
