// Test files share a process, but each gets its own copy of our modules, and none of another's stubs.
import { vi } from "vitest";

vi.resetModules();
vi.unstubAllGlobals();
