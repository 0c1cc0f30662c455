#include "core/edit/asset_edits.h"
#include "core/render/images.h"
#include "exporters/json/json_export.h"
#include "exporters/lua/lua_text.h"

namespace rw {

Result<> exportLua(ExportJob& job)
{
    job.files.write("roomwright.lua", engineFile("roomwright.lua"));
    job.addStarter("main.lua", engineFile("main.lua"));
    for (const std::string& file : drawnFiles(job.project)) {
        const Shared<Asset>* asset = job.project.assets.find(file);
        const std::string bytes = asset ? (*asset)->read().value_or("") : "";
        if (const Result<QImage> image = bytes.starts_with("\x89PNG") ? QImage() : decodeUnchanged(bytes);
            image && !image->isNull() && !job.project.assets.contains(file + ".png"))
            job.files.write(file + ".png", encodePng(*image));
    }
    return exportForGame(job, {".lua", toLua});
}

} // namespace rw
