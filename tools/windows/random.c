/* Rust takes its random numbers from a DLL that Wine 8 does not have. This gives it those of RtlGenRandom. */
#include <windows.h>

BOOLEAN NTAPI SystemFunction036(void* bytes, ULONG size);

BOOL ProcessPrng(BYTE* bytes, SIZE_T size) { return SystemFunction036(bytes, size); }
void* __imp_ProcessPrng = ProcessPrng;
