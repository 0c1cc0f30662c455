// libFuzzer's entry. ROOMWRIGHT_READER names the reader, whose seeds are put into the folder ROOMWRIGHT_SEEDS.

#include "tests/support/readers.h"

#include <QString>

#include <fstream>

namespace {

rw::test::Reader reader;

rw::test::Reader chosenReader()
{
    QString names;
    for (const rw::test::Reader& each : rw::test::readers()) {
        names += ' ' + QString::fromStdString(each.name);
        if (each.name != qgetenv("ROOMWRIGHT_READER").toStdString())
            continue;
        for (std::size_t index = 0; index < each.seeds.size() && qEnvironmentVariableIsSet("ROOMWRIGHT_SEEDS"); ++index)
            std::ofstream(rw::Path(qgetenv("ROOMWRIGHT_SEEDS").toStdString()) / std::to_string(index))
                << each.seeds[index];
        return each;
    }
    qFatal("the reader must be one of:%s", qPrintable(names));
}

} // namespace

int initialize(int* count, char*** arguments) __asm__("LLVMFuzzerInitialize");
int testOneInput(const char* bytes, std::size_t size) __asm__("LLVMFuzzerTestOneInput");

int initialize(int* /*count*/, char*** /*arguments*/)
{
    reader = chosenReader();
    return 0;
}

int testOneInput(const char* bytes, std::size_t size)
{
    reader.accepts(std::string(bytes, size));
    return 0;
}
