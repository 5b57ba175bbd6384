#include <foxgeese/foxgeese.hpp>
#include <iostream>

int main(int argc, char** argv) {
  if (argc != 3) return std::cerr << "usage: best_move VARIANT POSITION\n", 2;
  const foxgeese::Prober prober(argv[1]);
  const foxgeese::Verdict verdict = prober.verdict(argv[2]);
  std::cout << verdict.winner << (verdict.plies ? " in " + std::to_string(*verdict.plies) : "") << '\n';
  if (const auto moves = prober.moves(argv[2]); !moves.empty()) std::cout << moves.front().move << '\n';
}
