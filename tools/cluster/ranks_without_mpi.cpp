#include "core/errors.hpp"
#include "tools/cluster/ranks.hpp"

namespace foxgeese {

bool run_on_ranks(const std::function<void(Ranks&)>& /*job*/) {
  throw BadInput(
      "--mpi: this program was built without MPI. Install Open MPI (libopenmpi-dev and openmpi-bin) and "
      "build "
      "it again:\n  scripts/setup mpi && scripts/build -DFOXGEESE_MPI=ON");
}

}  // namespace foxgeese
