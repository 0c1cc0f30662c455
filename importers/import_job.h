#pragma once

#include "core/model/names.h"
#include "importers/import.h"

#include <set>

namespace rw {

struct ImportedImage {
    std::string asset;
    std::optional<Size> size; ///< Nothing if the image is missing or unreadable.
};

/// An import under way: the project so far, and what every format's reader needs.
class ImportJob {
public:
    ImportJob(const Project& project, ImportOptions chosen) : result{project}, options(std::move(chosen)) {}

    Imported result;
    ImportOptions options;
    bool sawCollisionLayer = false;

    Project& project() { return result.project; }

    /// The file as UTF-8, without a byte-order mark. Fails if the import has been cancelled.
    Result<std::string> read(const Path& file) const;
    /// Each warning is reported once.
    void warn(Error warning);

    /// Copies an image into the assets under its own name, or with a number if a different one has that name.
    /// A missing image is a warning at `mention`; it still gets a name, so that it can be put there later.
    ImportedImage addImage(const Path& file, Error mention);

    /// Adds what `build(name, id)` makes, and returns its name. What was imported from the same file before is
    /// replaced, an equal thing of that name is reused, and a different one is left alone.
    /// `source` is empty for a thing that is only a part of its file.
    template <class T, class Build>
    Result<std::string> place(ByName<T> Project::* things, std::string_view kind, std::string_view wanted,
                              const Path& source, Build build)
    {
        const std::string mark = sourceMark(source);
        std::string name = usableName(wanted);
        const T* replaced = nullptr;
        std::set<Id> usedIds;
        for (const auto& [key, thing] : project().*things) {
            usedIds.insert(thing->id);
            if (!mark.empty() && thing->extras[sourceKey].text() == mark)
                replaced = thing.get();
        }
        const std::string base = name;
        for (int number = 2; !replaced; name = fmt::format("{}-{}", base, number++)) {
            const std::string* taken = findIgnoringCase(project().*things, name);
            if (!taken)
                break;
            const Shared<T> other = *(project().*things).find(*taken);
            RW_TRY(T candidate, build(other->name, other->id));
            if (const Json* otherMark = other->extras.find(sourceKey))
                candidate.extras.set(sourceKey, *otherMark);
            if (candidate == *other)
                return other->name;
        }
        Id id = replaced ? replaced->id : Id{}.derive(kind).derive(name);
        while (!replaced && usedIds.contains(id))
            id = id.derive(name);
        name = replaced ? replaced->name : name;
        RW_TRY(T thing, build(name, id));
        if (!mark.empty())
            thing.extras.set(sourceKey, mark);
        project() = project().with(std::move(thing));
        return name;
    }

private:
    static constexpr std::string_view sourceKey = "importedFrom";
    /// A hash of the file's full path: enough to know it again, without putting anyone's folders in the project.
    static std::string sourceMark(const Path& source);

    std::map<Path, ImportedImage> m_images;
    std::set<std::string> m_missingAssets;
    std::set<std::string> m_warned;
};

} // namespace rw
