// The least that a program does to run a kernel, whose PTX is its argument.
int cuInit(unsigned), cuDevicePrimaryCtxRetain(void **, int), cuCtxSetCurrent(void *);
int cuMemAlloc_v2(void **, unsigned long), cuModuleLoadData(void **, const char *);
int cuModuleGetFunction(void **, void *, const char *), cuCtxSynchronize(void);
int cuLaunchKernel(void *, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned,
                   void *, void **, void **);

int main(int count, char **words) {
    void *context, *values, *module, *kernel;
    unsigned factor = 3;
    void *arguments[] = {&values, &factor};
    return count != 2 || cuInit(0) || cuDevicePrimaryCtxRetain(&context, 0) ||
           cuCtxSetCurrent(context) || cuMemAlloc_v2(&values, 128) ||
           cuModuleLoadData(&module, words[1]) || cuModuleGetFunction(&kernel, module, "scramble") ||
           cuLaunchKernel(kernel, 1, 1, 1, 32, 1, 1, 0, 0, arguments, 0) || cuCtxSynchronize();
}
