#include "exporters/json/json_export.h"
#include "exporters/lua/lua_text.h"

namespace rw {

Result<> exportLua(ExportJob& job)
{
    job.files.write("roomwright.lua", engineFile("roomwright.lua"));
    job.addStarter("main.lua", engineFile("main.lua"));
    return exportForGame(job, {".lua", toLua});
}

} // namespace rw
