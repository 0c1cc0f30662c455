#include "editor/features/assets/asset_files.h"

#include "core/base/text.h"
#include "core/edit/asset_edits.h"
#include "core/edit/damage.h"
#include "core/render/images.h"
#include "editor/document/paths.h"
#include "editor/ui/tr.h"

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

void chooseAssets(EditorContext& editor)
{
    const QStringList suffixes{"png", "jpg", "jpeg", "gif",  "bmp",  "webp", "svg", "ase", "aseprite",
                               "wav", "ogg", "mp3",  "flac", "opus", "json", "glb", "gltf"};
    editor.messages.chooseFiles(
        {Tr::tr("Add assets"), FileRequest::Mode::FilesOrFolder, Tr::tr("Images, sounds, models and JSON"), suffixes,
         [&editor, suffixes](const std::vector<Path>& paths) {
             if (!addAssets(editor, withFoldersListed(paths, suffixes)))
                 editor.messages.refuse(
                     Tr::tr("choose images, sounds, glTF models or JSON files, or a folder that has some"));
         }});
}

bool addAssets(EditorContext& editor, const std::vector<Path>& files)
{
    const auto typeOf = [](const Path& file) { return assetTypeOf(file.string()); };
    if (!editor.document.hasProject() || files.empty() || std::ranges::any_of(files, &std::string::empty, typeOf))
        return false;
    IdSource ids = IdSource::random();
    Result<AddedAsset> result = AddedAsset{editor.document.committed()};
    for (const Path& path : files) {
        result = readAsset(path, typeOf(path)).and_then([&](std::string bytes) {
            const auto readBeside = [&path](const std::string& file) { return readFile(path.parent_path() / file); };
            const std::string name = path.filename().string();
            return inFile(path.string(), typeOf(path) == "model"
                                             ? addModel(result->project, name, std::move(bytes), readBeside, ids)
                                             : addAsset(result->project, name, std::move(bytes), ids));
        });
        if (!result) {
            editor.messages.alert(Tr::tr("Nothing was added"), result.error());
            return true;
        }
    }
    editor.document.apply(Tr::tr("Add %1").with(files.size() == 1 ? result->file : countOf(files.size(), "file")),
                          result->project);
    editor.navigator.reveal(TabLocation{"assets", "", result->file});
    return true;
}

void chooseReplacement(EditorContext& editor, const std::string& file)
{
    editor.messages.chooseFiles(
        {.title = Tr::tr("Choose the file to use for %1").with(file),
         .chosen = [&editor, file](const std::vector<Path>& paths) {
             Result<std::string> bytes = readAsset(paths.front(), assetTypeOf(file));
             if (!bytes)
                 return editor.messages.alert(Tr::tr("Nothing was changed"), bytes.error());
             editor.document.apply(
                 Tr::tr("Relink %1").with(file),
                 replaceAsset(editor.document.committed(), file, std::move(*bytes)).map(withImagesMeasured));
         }});
}

void deleteAsset(EditorContext& editor, const std::string& file)
{
    const Project project = editor.document.committed();
    std::vector<std::string> users = assetUses(project)[file];
    std::ranges::copy(unreadableUses(project, Anywhere), std::back_inserter(users));
    editor.messages.confirmIfUsed(Tr::tr("Delete %1").with(file), users, "", [&editor, file] {
        editor.document.apply(Tr::tr("Delete %1").with(file), removeAsset(editor.document.committed(), file));
    });
}

} // namespace rw::editor
